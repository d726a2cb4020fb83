/** Turns a group into a guard object, for the expressions that Spark interprets. */
@NullMarked
package dev.bellows.agent.internal.interpreted;

import org.jspecify.annotations.NullMarked;
