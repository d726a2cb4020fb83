/**
 * Verdicts: what the oracles say about a pattern, a format or a cast.
 *
 * <p>Only sizes, such as those of {@code RegexLimits}, bound the time for judging and compiling. No
 * clock does, so a verdict does not depend on the speed of the machine.
 */
@NullMarked
package dev.bellows.analyzer.internal;

import org.jspecify.annotations.NullMarked;
