/** One adapter for each kind of Spark expression, which reads it into a spec. */
@NullMarked
package dev.bellows.agent.internal.plan.adapter;

import org.jspecify.annotations.NullMarked;
