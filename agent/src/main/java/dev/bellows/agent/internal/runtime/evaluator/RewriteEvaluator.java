package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.Replacer;
import java.util.Arrays;

/** Answers with the rewritten row, or with a copy of it if nothing changed. */
public final class RewriteEvaluator extends WorkerEvaluator {
  private static final int LONG_OUTPUT = 1 << 20;

  private final Replacer replacer;

  RewriteEvaluator(Replacer replacer, Reservation scratch) {
    super(replacer, scratch);
    this.replacer = replacer;
  }

  /** See {@link Replacer#setPlainReplacement}. Without room for the text, a match is declined. */
  public void replaceWith(byte[] text, int from, int length) {
    boolean unused = replacer.setPlainReplacement(text, from, length);
  }

  @Override
  public Object evaluate(byte[] bytes, int from, int to) {
    int outcome = replacer.run(bytes, from, to);
    if (outcome == Replacer.UNCHANGED) {
      return Results.piece(bytes, from, to, 0, to - from);
    } else if (outcome == Worker.DECLINED) {
      return DECLINED;
    }
    byte[] output = Arrays.copyOf(replacer.output(), outcome);
    if (outcome > LONG_OUTPUT) {
      dropScratch();
    }
    return Strings.of(output);
  }
}
