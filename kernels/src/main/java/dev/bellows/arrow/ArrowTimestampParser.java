package dev.bellows.arrow;

import static dev.bellows.arrow.Verdicts.admitted;
import static dev.bellows.arrow.Verdicts.worker;
import static java.time.ZoneOffset.UTC;

import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.time.Clock;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.TimeStampMicroVector;

/**
 * Spark's cast from a string, or its {@code to_timestamp} with a format. The output vector's type
 * chooses between TIMESTAMP, TIMESTAMP_NTZ and DATE. Not thread-safe.
 */
public final class ArrowTimestampParser {
  /** A kernel, and what answers the rows that it declines. */
  private record Route(TimestampParser kernel, Function<String, OptionalLong> fallback) {}

  private final Function<Target, Route> compiler;
  private final Map<Target, Route> routes = new EnumMap<>(Target.class);
  private final CastMode mode;
  private final Values values = new Values();
  private final Block block = new Block(values);
  private byte[] parsed = new byte[0];
  private byte[] byRow = new byte[0];

  private ArrowTimestampParser(Function<Target, Route> compiler, CastMode mode) {
    this.compiler = compiler;
    this.mode = Objects.requireNonNull(mode, "mode");
  }

  /** Parses by the rules of Spark's cast, with {@code zone} for a timestamp that names none. */
  public static ArrowTimestampParser cast(ZoneId zone, CastMode mode) {
    return cast(Clock.system(Objects.requireNonNull(zone, "zone")), mode);
  }

  static ArrowTimestampParser cast(Clock clock, CastMode mode) {
    return new ArrowTimestampParser(
        target -> {
          TimestampParser wallTimes = worker(TimestampKernels.cast(Target.TIMESTAMP_NTZ, UTC));
          return new Route(
              worker(TimestampKernels.castTrimmingControls(target, clock.getZone())),
              new JdkCast(wallTimes, target, clock)::parse);
        },
        mode);
  }

  /**
   * Parses by a Spark datetime format, as under the parser policy CORRECTED, with {@code zone} for
   * a timestamp that names none. A year too large for a {@code long} of microseconds raises an
   * {@link ArithmeticException} in every mode, as in Spark.
   *
   * @throws IllegalArgumentException if Spark rejects the format or no kernel reads it
   */
  public static ArrowTimestampParser format(String format, ZoneId zone, CastMode mode) {
    Objects.requireNonNull(zone, "zone");
    admitted(FormatOracle.judge(format));
    return new ArrowTimestampParser(
        target ->
            new Route(
                worker(TimestampKernels.format(format, target, zone)),
                new JdkFormat(format, target, zone)::parse),
        mode);
  }

  /** Replaces the contents of {@code out} with instants. Its own zone is only a label. */
  public void parse(StringColumn column, TimeStampMicroTZVector out) {
    parseInto(column, Target.TIMESTAMP, out);
  }

  /** Replaces the contents of {@code out} with wall-clock times. A row's zone is dropped. */
  public void parse(StringColumn column, TimeStampMicroVector out) {
    parseInto(column, Target.TIMESTAMP_NTZ, out);
  }

  /** Replaces the contents of {@code out} with dates. */
  public void parse(StringColumn column, DateDayVector out) {
    parseInto(column, Target.DATE, out);
  }

  private void parseInto(StringColumn column, Target target, BaseFixedWidthVector out) {
    out.setValueCount(0);
    Route route = routes.computeIfAbsent(target, compiler);
    block.open(column);
    parsed = Scratch.atLeast(parsed, (long) values.count() * Long.BYTES);
    while (block.next(column)) {
      parseBlock(route, target);
    }
    int rows = column.length;
    Outputs.resize(out, rows);
    values.writeBits(values.present(), out.getValidityBuffer());
    if (rows > 0) {
      byte[] data = target == Target.DATE || values.areEncoded() ? byRow(rows, target) : parsed;
      out.getDataBuffer().setBytes(0, data, 0, (long) rows * out.getTypeWidth());
    }
  }

  private void parseBlock(Route route, Target target) {
    TimestampParser kernel = route.kernel;
    byte[] present = values.present();
    for (int i = 0; i < block.size; i++) {
      int value = block.first + i;
      long result = 0;
      if (present[value] != 0) {
        int outcome = kernel.run(block.bytes, block.offsets[i], block.offsets[i + 1]);
        result =
            outcome == TimestampParser.VALUE ? kernel.value() : settle(outcome, route, i, target);
      }
      Scratch.setLong(parsed, value, result);
    }
  }

  /** The result of a value that the kernel gave none for: 0 if it becomes null. */
  private long settle(int outcome, Route route, int index, Target target) {
    OptionalLong result =
        outcome == TimestampParser.DECLINED
            ? route.fallback.apply(block.decode(index))
            : OptionalLong.empty();
    if (result.isEmpty()) {
      if (mode == CastMode.ANSI) {
        throw new MalformedRowException(values.firstRowOf(block.first + index), target.name());
      }
      values.present()[block.first + index] = 0;
    }
    return result.orElse(0);
  }

  private byte[] byRow(int rows, Target target) {
    byRow = Scratch.atLeast(byRow, (long) rows * Long.BYTES);
    for (int row = 0; row < rows; row++) {
      long result = Scratch.longAt(parsed, values.ofRow(row));
      if (target == Target.DATE) {
        Scratch.setInt(byRow, row, (int) result);
      } else {
        Scratch.setLong(byRow, row, result);
      }
    }
    return byRow;
  }
}
