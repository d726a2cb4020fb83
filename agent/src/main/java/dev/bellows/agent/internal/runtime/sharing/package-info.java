/**
 * Does the work of several calls on one subject once.
 *
 * <p>An {@code rlike} takes part in a shared match while at least half of its recent rows match.
 * Otherwise its own DFA is quicker. An Incompatible pattern never shares. The paths of {@code
 * get_json_object} share a pass that notes where each value stands, and a value is printed only for
 * the call that asks for it.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.sharing;

import org.jspecify.annotations.NullMarked;
