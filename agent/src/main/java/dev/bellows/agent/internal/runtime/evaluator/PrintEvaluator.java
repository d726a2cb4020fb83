package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import java.util.Arrays;

/** Answers with a time as text. The time is in the frame, and the row has no bytes. */
final class PrintEvaluator extends WorkerEvaluator {
  private final TimePrinter printer;
  private final long[] slots;

  PrintEvaluator(TimePrinter printer, Frame frame, Reservation scratch) {
    super(printer, scratch);
    this.printer = printer;
    slots = frame.slots;
  }

  @Override
  public Object evaluate(byte[] bytes, int from, int to) {
    int length = printer.print(slots[Frame.FIRST_VALUE]);
    return length == Worker.DECLINED
        ? DECLINED
        : Strings.of(Arrays.copyOf(printer.output(), length));
  }
}
