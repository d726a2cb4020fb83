/**
 * Turns a group into a guard object, for the expressions that Spark interprets.
 *
 * <p>They are reached by advice on {@code nullSafeEval} or {@code eval}. They hang from a {@code
 * private transient} field, which changes no serial form.
 */
@NullMarked
package dev.bellows.agent.internal.interpreted;

import org.jspecify.annotations.NullMarked;
