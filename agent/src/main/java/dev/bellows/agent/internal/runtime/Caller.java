package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a site is told of its guard.
 *
 * @param generated whether the guard is generated code, rather than the interpreter's
 * @param cursor null unless the first operand is the current row of a columnar scan
 * @param canary says whether guards of this kind answer as this Spark does
 */
public record Caller(
    Frame frame, boolean generated, @Nullable DictionaryCursor cursor, BooleanSupplier canary) {}
