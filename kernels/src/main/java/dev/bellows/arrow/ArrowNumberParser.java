package dev.bellows.arrow;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.SmallIntVector;
import org.apache.arrow.vector.TinyIntVector;
import org.jspecify.annotations.Nullable;

/**
 * Spark's cast from a string to a number or a boolean. The output vector chooses the type. A number
 * that does not fit an integer type or a decimal counts as malformed. Not thread-safe.
 */
public final class ArrowNumberParser {
  private record Target(NumberType type, int precision, int scale) {
    Target(NumberType type) {
      this(type, 0, 0);
    }

    String sql() {
      return type == NumberType.DECIMAL
          ? "DECIMAL(%d,%d)".formatted(precision, scale)
          : type.name();
    }

    /** What a kernel's result would be for a row that it declines, or null if that is malformed. */
    @Nullable BigInteger fallback(String row) {
      return switch (type) {
        case FLOAT -> JdkNumbers.floatBits(row);
        case DOUBLE -> JdkNumbers.doubleBits(row);
        case DECIMAL -> JdkNumbers.unscaled(row, precision, scale);
        default -> throw new IllegalStateException("A kernel for " + type + " declined a row");
      };
    }
  }

  private final Map<Target, NumberParser> kernels = new HashMap<>();
  private final NumberMode mode;
  private final Values values = new Values();
  private final Block block = new Block(values);
  private final NumberResults results = new NumberResults(values);

  private ArrowNumberParser(NumberMode mode) {
    this.mode = mode;
  }

  /**
   * Parses by the rules of Spark's cast. With {@link CastMode#LEGACY} an integer type drops a
   * fraction; in the other modes such a row is malformed.
   */
  public static ArrowNumberParser cast(CastMode mode) {
    return new ArrowNumberParser(
        switch (Objects.requireNonNull(mode, "mode")) {
          case LEGACY -> NumberMode.LEGACY;
          case TRY -> NumberMode.TRY;
          case ANSI -> NumberMode.ANSI;
        });
  }

  /** Replaces the contents of {@code out} with the cast to TINYINT. */
  public void parse(StringColumn column, TinyIntVector out) {
    parseInto(column, new Target(NumberType.TINYINT), out);
  }

  /** Replaces the contents of {@code out} with the cast to SMALLINT. */
  public void parse(StringColumn column, SmallIntVector out) {
    parseInto(column, new Target(NumberType.SMALLINT), out);
  }

  /** Replaces the contents of {@code out} with the cast to INT. */
  public void parse(StringColumn column, IntVector out) {
    parseInto(column, new Target(NumberType.INT), out);
  }

  /** Replaces the contents of {@code out} with the cast to BIGINT. */
  public void parse(StringColumn column, BigIntVector out) {
    parseInto(column, new Target(NumberType.BIGINT), out);
  }

  /** Replaces the contents of {@code out} with the cast to FLOAT. */
  public void parse(StringColumn column, Float4Vector out) {
    parseInto(column, new Target(NumberType.FLOAT), out);
  }

  /** Replaces the contents of {@code out} with the cast to DOUBLE. */
  public void parse(StringColumn column, Float8Vector out) {
    parseInto(column, new Target(NumberType.DOUBLE), out);
  }

  /** Replaces the contents of {@code out} with the cast to BOOLEAN. */
  public void parse(StringColumn column, BitVector out) {
    parseInto(column, new Target(NumberType.BOOLEAN), out);
  }

  /**
   * Replaces the contents of {@code out} with the cast to a DECIMAL of its precision and scale,
   * rounded half up.
   *
   * @throws IllegalArgumentException if the precision is above 38, or the scale above the precision
   */
  public void parse(StringColumn column, DecimalVector out) {
    parseInto(column, new Target(NumberType.DECIMAL, out.getPrecision(), out.getScale()), out);
  }

  private void parseInto(StringColumn column, Target target, BaseFixedWidthVector out) {
    out.setValueCount(0);
    NumberParser kernel = kernels.computeIfAbsent(target, this::compile);
    block.open(column);
    results.open();
    while (block.next(column)) {
      parseBlock(kernel, target);
    }
    results.write(column.length, out);
  }

  private NumberParser compile(Target target) {
    var verdict =
        NumberKernels.castTrimmingControls(target.type, target.precision, target.scale, mode);
    return Objects.requireNonNull(verdict.product()).build(Simd.WORDS).newWorker();
  }

  private void parseBlock(NumberParser kernel, Target target) {
    byte[] present = values.present();
    for (int i = 0; i < block.size; i++) {
      int value = block.first + i;
      if (present[value] == 0) {
        results.set(value, 0, 0);
        continue;
      }
      int outcome = kernel.run(block.bytes, block.offsets[i], block.offsets[i + 1]);
      if (outcome == NumberParser.VALUE) {
        results.set(value, kernel.upperBits(), kernel.value());
      } else {
        settle(outcome, target, i);
      }
    }
  }

  /** Deals with a value that the kernel gave no result for. */
  private void settle(int outcome, Target target, int index) {
    int value = block.first + index;
    BigInteger result =
        outcome == NumberParser.DECLINED ? target.fallback(block.decode(index)) : null;
    if (result != null) {
      results.set(value, result.shiftRight(Long.SIZE).longValue(), result.longValue());
    } else if (mode == NumberMode.ANSI) {
      throw new MalformedRowException(values.firstRowOf(value), target.sql());
    } else {
      values.present()[value] = 0;
      results.set(value, 0, 0);
    }
  }
}
