package dev.bellows.kernels.internal.number;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import java.util.function.Supplier;

/** Judges casts from a string to a number or a boolean, and builds their kernels. */
public final class NumberKernels {
  /** BigDecimal's parser takes quadratic time in the digits, and the others linear time. */
  private static final int SAFE_STOCK_LENGTH = 1 << 12;

  /** A kernel holds no table of its own. */
  private static final int WEIGHT = 256;

  private static final String WHY = "A number follows the grammar of Spark's cast.";

  private NumberKernels() {}

  /**
   * The cast from a string. Every type that Spark has is admitted. A kernel for a negative scale
   * answers as Spark does under spark.sql.legacy.allowNegativeScaleOfDecimal, which that type
   * needs.
   *
   * @param precision that of a DECIMAL; other types ignore it, and the scale too
   * @throws IllegalArgumentException if Spark has no DECIMAL of this precision and scale
   */
  public static Verdict<Blueprint<NumberParser>> cast(
      NumberType type, int precision, int scale, NumberMode mode) {
    return admit(workers(type, precision, scale, mode, false));
  }

  /**
   * The same for a caller without a Spark to ask: it trims control characters from integers and
   * booleans, as Spark does from 3.4.1 on, and so declines no row of those types.
   */
  public static Verdict<Blueprint<NumberParser>> castTrimmingControls(
      NumberType type, int precision, int scale, NumberMode mode) {
    return admit(workers(type, precision, scale, mode, true));
  }

  /** A parser for a reader that has checked a number's grammar. An integer takes no fraction. */
  public static NumberParser parser(NumberType type, int precision, int scale) {
    return workers(type, precision, scale, NumberMode.TRY, false).get();
  }

  private static Supplier<NumberParser> workers(
      NumberType type, int precision, int scale, NumberMode mode, boolean trimsControls) {
    return switch (type) {
      case TINYINT -> () -> new IntegerParser(Byte.MAX_VALUE, mode, trimsControls);
      case SMALLINT -> () -> new IntegerParser(Short.MAX_VALUE, mode, trimsControls);
      case INT -> () -> new IntegerParser(Integer.MAX_VALUE, mode, trimsControls);
      case BIGINT -> () -> new IntegerParser(Long.MAX_VALUE, mode, trimsControls);
      case FLOAT, DOUBLE -> () -> new FloatingPointParser(type == NumberType.FLOAT);
      case DECIMAL -> decimalWorkers(precision, scale);
      case BOOLEAN -> () -> new BooleanParser(trimsControls);
    };
  }

  private static Supplier<NumberParser> decimalWorkers(int precision, int scale) {
    if (precision > DecimalParser.MAX_PRECISION || scale > precision) {
      throw new IllegalArgumentException(
          "Spark has no DECIMAL(%d, %d); the precision is at most 38, and the scale at most the precision"
              .formatted(precision, scale));
    }
    return () -> new DecimalParser(precision, scale);
  }

  private static Verdict<Blueprint<NumberParser>> admit(Supplier<NumberParser> workers) {
    return Verdict.compatible(
        new Blueprint<>(
            SAFE_STOCK_LENGTH,
            simd -> new Kernel<>(scratch -> workers.get(), "cast", "none", WHY, WEIGHT)));
  }
}
