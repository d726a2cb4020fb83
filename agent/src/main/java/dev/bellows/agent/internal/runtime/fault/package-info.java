/** What follows when the agent throws, or a kernel is wrong. */
@NullMarked
package dev.bellows.agent.internal.runtime.fault;

import org.jspecify.annotations.NullMarked;
