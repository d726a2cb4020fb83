/** Calls whose pattern, format, replacement or number comes from each row. */
@NullMarked
package dev.bellows.agent.internal.runtime.varying;

import org.jspecify.annotations.NullMarked;
