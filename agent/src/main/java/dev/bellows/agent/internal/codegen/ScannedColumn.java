package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.spark.DictionaryCursor;
import org.jspecify.annotations.Nullable;

/**
 * Code that reaches a column whose read {@link ScannedColumns} has rewritten.
 *
 * @param cursor gives the parts of a {@link DictionaryCursor}
 * @param sparksRead gives the current row's string as Spark reads it; null if the scan does just
 *     that
 */
record ScannedColumn(String cursor, @Nullable String sparksRead) {}
