/** Does the work of several calls on one subject once. */
@NullMarked
package dev.bellows.agent.internal.runtime.sharing;

import org.jspecify.annotations.NullMarked;
