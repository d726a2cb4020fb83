package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.ParserPolicy;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.ValueParser;
import org.jspecify.annotations.Nullable;

/** Answers with the number, the boolean or the time that a parser has read. */
class ValueEvaluator extends WorkerEvaluator<ValueParser> {
  private final OnMalformed onMalformed;
  private final ParserPolicy corrected = new ParserPolicy("CORRECTED");

  ValueEvaluator(Parts parts, OnMalformed onMalformed) {
    super(parts, ValueParser.class);
    this.onMalformed = onMalformed;
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    int outcome = worker.run(bytes, from, to);
    slots[Frame.NUMBER] = worker.value();
    return outcome == ValueParser.VALUE ? Reply.NUMBER : withoutValue(outcome);
  }

  final @Nullable Object withoutValue(int outcome) {
    boolean isNull =
        outcome == ValueParser.MALFORMED
            && (onMalformed == OnMalformed.NULL
                || (onMalformed == OnMalformed.NULL_IF_CORRECTED && corrected.holds()));
    return isNull ? null : Reply.DECLINED;
  }

  static final class OfDecimal extends ValueEvaluator {
    private final Shape.Decimal type;

    OfDecimal(Parts parts, Shape.Decimal type) {
      super(parts, type.onMalformed());
      this.type = type;
    }

    @Override
    public @Nullable Object evaluate(byte[] bytes, int from, int to) {
      int outcome = worker.run(bytes, from, to);
      if (outcome != ValueParser.VALUE) {
        return withoutValue(outcome);
      }
      return SparkValues.INSTANCE.decimal(
          ((NumberParser) worker).decimal(type.scale()), type.precision(), type.scale());
    }
  }
}
