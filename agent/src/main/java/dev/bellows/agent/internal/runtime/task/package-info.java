/** Gives back what a task has taken from the JVM. */
@NullMarked
package dev.bellows.agent.internal.runtime.task;

import org.jspecify.annotations.NullMarked;
