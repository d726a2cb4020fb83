package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.kernels.internal.Worker;

/** An evaluator with a worker of its own. */
abstract class WorkerEvaluator extends Evaluator {
  private final Worker worker;
  private final Reservation scratch;

  WorkerEvaluator(Worker worker, Reservation scratch) {
    this.worker = worker;
    this.scratch = scratch;
  }

  @Override
  public final void dropScratch() {
    worker.shrink();
    scratch.release();
  }
}
