package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.ParserPolicy;
import dev.bellows.kernels.internal.spec.CastSpec;
import dev.bellows.kernels.internal.spec.FormatSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.OnMalformed;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import org.jspecify.annotations.Nullable;

/** Answers with a timestamp, a date or a count of seconds. */
final class TimestampEvaluator extends WorkerEvaluator {
  private static final long MICROS_PER_SECOND = 1_000_000;

  private final TimestampParser parser;
  private final long[] slots;
  private final boolean seconds;
  private final OnMalformed onMalformed;
  private final ParserPolicy corrected = new ParserPolicy("CORRECTED");

  private TimestampEvaluator(
      TimestampParser parser,
      Frame frame,
      Reservation scratch,
      boolean seconds,
      OnMalformed onMalformed) {
    super(parser, scratch);
    this.parser = parser;
    this.seconds = seconds;
    this.onMalformed = onMalformed;
    slots = frame.slots;
  }

  static Evaluator of(
      KernelSpec<?> spec, TimestampParser parser, Frame frame, Reservation scratch) {
    if (spec instanceof ReaderSpec) {
      return new TimestampEvaluator(parser, frame, scratch, false, OnMalformed.DECLINE);
    }
    return spec instanceof FormatSpec format
        ? new TimestampEvaluator(
            parser, frame, scratch, format.countsSeconds(), format.onMalformed())
        : new TimestampEvaluator(parser, frame, scratch, false, ((CastSpec) spec).onMalformed());
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    int outcome = parser.run(bytes, from, to);
    if (outcome == TimestampParser.VALUE) {
      slots[Frame.NUMBER] = seconds ? parser.value() / MICROS_PER_SECOND : parser.value();
      return NUMBER;
    }
    return outcome == TimestampParser.MALFORMED && malformedIsNull() ? null : DECLINED;
  }

  @Override
  public boolean isWorthAMemo() {
    return false;
  }

  private boolean malformedIsNull() {
    return onMalformed == OnMalformed.NULL_IF_CORRECTED
        ? corrected.holds()
        : onMalformed == OnMalformed.NULL;
  }
}
