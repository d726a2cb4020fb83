/**
 * Turns the expressions of a stage into groups, each with a spec and its operands. Only this
 * package and its adapters know what any kind of expression means.
 */
@NullMarked
package dev.bellows.agent.internal.plan;

import org.jspecify.annotations.NullMarked;
