/**
 * The kernels that read CSV lines: {@code from_csv}, CSV files, and inferring their schema.
 *
 * <p>A line is declined if the reader's mode has to decide on it: it has too many or too few fields
 * while no column is pruned, a field that is not of its type, or NULL for a column that is NOT
 * NULL. So is each line on which Spark's tokenizer has a rule of its own:
 *
 * <ul>
 *   <li>A quote that is not closed, or text after a closing quote. {@code "a""b"} is such a line
 *       unless the escape is the quote.
 *   <li>A line longer than {@code FieldFinder.LONGEST_LINE}, a byte order mark after the file's
 *       first, and a NUL with an empty quote or between quotes that are their own escape. The
 *       answer depends on the place of the line or of the field.
 *   <li>The blanks that {@code CsvDialect.doubtsBlankEnds} and {@code CsvDialect.failsOnBlanks}
 *       describe, and in the latter case too many fields.
 *   <li>A quoted last field before a blank that is the comment character, where an empty one
 *       becomes NULL.
 *   <li>Where columns are pruned, a quoted field that ends in an escaped escape, before one that
 *       starts with a quote and a delimiter. The tokenizer skips both as one.
 * </ul>
 *
 * <p>Spark's converter takes a single field, and the kernel the rest of its line, for a time that
 * has no kernel, a DECIMAL with commas or under a locale other than en-US, a string that is not
 * valid UTF-8, and BINARY, TIME and intervals.
 */
@NullMarked
package dev.bellows.kernels.internal.csv;

import org.jspecify.annotations.NullMarked;
