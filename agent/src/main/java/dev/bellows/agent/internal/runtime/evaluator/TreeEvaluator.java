package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.TreeParser;
import org.jspecify.annotations.Nullable;

/** Answers with nested rows, arrays and maps. */
final class TreeEvaluator extends WorkerEvaluator<TreeParser> {
  TreeEvaluator(Parts parts) {
    super(parts, TreeParser.class);
    worker.buildWith(SparkValues.INSTANCE);
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    return Workers.run(worker, bytes, from, to) == Worker.DECLINED
        ? Reply.DECLINED
        : worker.takeAnswer();
  }
}
