package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.spec.NumberSpec;
import org.apache.spark.sql.types.Decimal;
import org.jspecify.annotations.Nullable;

/** Answers with a number or a boolean. */
final class NumberEvaluator extends WorkerEvaluator {
  /**
   * Spark's cast makes a {@code Decimal} with a {@code BigDecimal} inside. One with a long is
   * cheaper, and behaves alike up to 15 digits: only the first goes through a double when ANSI mode
   * casts it to an int.
   */
  private static final long COMPACT_LIMIT = 1_000_000_000_000_000L;

  private final NumberSpec spec;
  private final NumberParser parser;
  private final long[] slots;
  private final boolean decimal;
  private final boolean compact;
  private final @Nullable Object malformed;

  NumberEvaluator(NumberSpec spec, NumberParser parser, Frame frame, Reservation scratch) {
    super(parser, scratch);
    this.spec = spec;
    this.parser = parser;
    slots = frame.slots;
    decimal = spec.type() == NumberType.DECIMAL;
    compact = spec.precision() <= Decimal.MAX_LONG_DIGITS() && spec.scale() >= 0;
    malformed = spec.mode() == NumberMode.ANSI ? DECLINED : null;
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    int outcome = parser.run(bytes, from, to);
    if (outcome != NumberParser.VALUE) {
      return outcome == NumberParser.MALFORMED ? malformed : DECLINED;
    } else if (decimal) {
      long unscaled = parser.value();
      return compact && unscaled > -COMPACT_LIMIT && unscaled < COMPACT_LIMIT
          ? Decimal.createUnsafe(unscaled, spec.precision(), spec.scale())
          : Decimal.apply(parser.decimal(spec.scale()), spec.precision(), spec.scale());
    }
    slots[Frame.NUMBER] = parser.value();
    return NUMBER;
  }

  @Override
  public boolean isWorthAMemo() {
    return false;
  }

  /** Spark changes a decimal in place. */
  @Override
  public boolean answersLast() {
    return !decimal;
  }
}
