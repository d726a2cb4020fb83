/**
 * Decides what every match must hold, and so where in a row an engine has to look.
 *
 * <p>Rows are short, so the first job is to turn a row away, or to jump to its candidate, without
 * walking it. From a candidate, an engine backs up only over bytes that the earlier part of the
 * pattern can take. It always searches forwards, so its spans are Java's.
 */
@NullMarked
package dev.bellows.kernels.internal.regex.prefilter;

import org.jspecify.annotations.NullMarked;
