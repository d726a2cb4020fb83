/**
 * The guards of a CSV line, and of inferring the types of CSV columns.
 *
 * <p>{@code FileRows} reads a file's lines as bytes, on whichever thread reads the file, and sends
 * declined ones through a {@code FailureSafeParser}, as Spark does. Spark decodes the lines first,
 * which costs a part of the gain, with an {@code encoding} other than UTF-8, a {@code lineSep} of
 * more than one byte, or a column of corrupt records that is not the last. A plain count of decoded
 * lines has nothing to gain, and gets no guard.
 *
 * <p>Where Spark's tokenizer itself fails, as on more than {@code maxColumns} fields, its error
 * describes only the lines that it has seen.
 */
@NullMarked
package dev.bellows.agent.internal.reader.csv;

import org.jspecify.annotations.NullMarked;
