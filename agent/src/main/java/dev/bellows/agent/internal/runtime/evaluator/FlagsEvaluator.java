package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;

/**
 * Answers with the truth of each condition. It is always the same array, changed in place: its only
 * reader is the guard's own code, which is done with it before the next row.
 */
final class FlagsEvaluator extends WorkerEvaluator {
  private final ConditionWorker worker;
  private final Object[] flags;
  private final ArrayData answer;
  private final int[] raised;
  private int raisedCount;

  FlagsEvaluator(ConditionWorker worker, int conditions, Reservation scratch) {
    super(worker, scratch);
    this.worker = worker;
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
    if (count == Worker.DECLINED) {
      return DECLINED;
    }
    for (; raisedCount < count; raisedCount++) {
      raised[raisedCount] = worker.trueCondition(raisedCount);
      flags[raised[raisedCount]] = true;
    }
    return answer;
  }

  @Override
  public boolean answersLast() {
    return false;
  }
}
