package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.Slicer;
import dev.bellows.kernels.internal.spec.ValueType;
import org.jspecify.annotations.Nullable;

/** Answers with an array or a map of pieces of the row; or with one piece, or NULL for none. */
final class SliceEvaluator extends WorkerEvaluator {
  private final Slicer slicer;
  private final ValueType resultType;

  SliceEvaluator(Slicer slicer, Reservation scratch, ValueType resultType) {
    super(slicer, scratch);
    this.slicer = slicer;
    this.resultType = resultType;
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    int count = slicer.run(bytes, from, to);
    if (count == Worker.DECLINED) {
      return DECLINED;
    }
    int[] bounds = slicer.bounds();
    if (resultType == ValueType.STRING_ARRAY) {
      return Results.array(bytes, from, to, bounds, count);
    } else if (resultType == ValueType.STRING_MAP) {
      return Results.map(bytes, from, to, bounds, count);
    }
    return count == 0 ? null : Results.piece(bytes, from, to, bounds[0], bounds[1]);
  }
}
