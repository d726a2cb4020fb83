package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;

/**
 * Answers with the truth of each condition. It is always the same array, changed in place: its only
 * reader is the guard's own code, which is done with it before the next row.
 */
final class FlagsEvaluator extends WorkerEvaluator<ConditionWorker> {
  private final Object[] flags;
  private final ArrayData answer;
  private final int[] raised;
  private int raisedCount;

  FlagsEvaluator(Parts parts, int conditions) {
    super(parts, ConditionWorker.class);
    raised = new int[conditions];
    flags = new Object[conditions];
    Arrays.fill(flags, false);
    answer = new GenericArrayData(flags);
  }

  @Override
  public Object evaluate(byte[] bytes, int from, int to) {
    while (raisedCount > 0) {
      flags[raised[--raisedCount]] = false;
    }
    int count = worker.run(bytes, from, to);
    for (; raisedCount < count; raisedCount++) {
      raised[raisedCount] = worker.trueCondition(raisedCount);
      flags[raised[raisedCount]] = true;
    }
    return count == Worker.DECLINED ? Reply.DECLINED : answer;
  }
}
