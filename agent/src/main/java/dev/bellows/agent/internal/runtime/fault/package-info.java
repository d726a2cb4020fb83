/**
 * What follows when the agent throws, or a kernel is wrong.
 *
 * <p>A fault costs as little as it safely can:
 *
 * <ul>
 *   <li>A canary that fails, a site that does not open, or a patch that fits no class or method
 *       costs that function for the life of the JVM, and one warning.
 *   <li>If that patch keeps row data from being shown, it costs the whole agent.
 *   <li>If planning throws or fails its {@code RewriteCheck}, and the canary passes, it costs that
 *       expression, and one warning for each function.
 *   <li>An unresolved expression, or a JVM that is out of heap or stack, costs that expression this
 *       time, without a warning. A kernel that runs out of either is not wrong: it has declined the
 *       row.
 *   <li>What the subject's own code throws passes through, as it does without the agent.
 * </ul>
 *
 * <p>A mismatch in a list of conditions retires the whole list. Readers are known by the types of
 * their schemas alone, so a mismatch retires all readers with those types.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.fault;

import org.jspecify.annotations.NullMarked;
