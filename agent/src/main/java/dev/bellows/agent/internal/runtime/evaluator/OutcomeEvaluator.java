package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.Worker;

/** Answers with the worker's outcome itself: a boolean, or a position in the row. */
final class OutcomeEvaluator extends WorkerEvaluator {
  private final Worker worker;
  private final long[] slots;

  OutcomeEvaluator(Worker worker, Frame frame, Reservation scratch) {
    super(worker, scratch);
    this.worker = worker;
    slots = frame.slots;
  }

  @Override
  public Object evaluate(byte[] bytes, int from, int to) {
    int outcome = worker.run(bytes, from, to);
    slots[Frame.NUMBER] = outcome;
    return outcome == Worker.DECLINED ? DECLINED : NUMBER;
  }
}
