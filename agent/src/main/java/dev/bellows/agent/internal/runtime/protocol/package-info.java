/** How a guard, generated or interpreted, hands a row to its site and gets the answer. */
@NullMarked
package dev.bellows.agent.internal.runtime.protocol;

import org.jspecify.annotations.NullMarked;
