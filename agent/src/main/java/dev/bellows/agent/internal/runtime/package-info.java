/**
 * All that happens while rows pass. It knows specs and Spark's values, and no Spark expression.
 * {@link dev.bellows.agent.internal.runtime.AgentRuntime} owns its state.
 */
@NullMarked
package dev.bellows.agent.internal.runtime;

import org.jspecify.annotations.NullMarked;
