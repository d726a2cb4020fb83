/** The agent's lines in the job's log. */
@NullMarked
package dev.bellows.agent.internal.log;

import org.jspecify.annotations.NullMarked;
