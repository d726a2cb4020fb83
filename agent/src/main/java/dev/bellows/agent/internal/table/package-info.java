/** The table function {@code bellows()}: what the agent did, summed over an application's JVMs. */
@NullMarked
package dev.bellows.agent.internal.table;

import org.jspecify.annotations.NullMarked;
