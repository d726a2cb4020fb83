package dev.bellows.arrow;

import static dev.bellows.arrow.Verdicts.admitted;
import static dev.bellows.arrow.Verdicts.worker;

import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import dev.bellows.kernels.internal.timestamp.print.TimePrinters;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.arrow.vector.LargeVarCharVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;

/**
 * Spark's cast of a timestamp or a date to a string, or its {@code date_format} and {@code
 * from_unixtime}, as under the parser policy CORRECTED. Not thread-safe.
 */
public final class ArrowTimestampPrinter {
  /** A kernel, and what answers the rows that it declines. */
  private record Route(TimePrinter kernel, LongFunction<String> fallback) {}

  private final Function<TimeType, Route> compiler;
  private final Map<TimeType, Route> routes = new EnumMap<>(TimeType.class);
  private final Bitmaps bitmaps = new Bitmaps();
  private final ResultWriter results = new ResultWriter();
  private final byte[] block = new byte[Block.MAX_VALUES * Long.BYTES];
  private byte[] present = new byte[0];

  private ArrowTimestampPrinter(Function<TimeType, Route> compiler) {
    this.compiler = compiler;
  }

  /**
   * Prints as Spark's cast does: instants in {@code zone}, and dates and wall-clock times as they
   * are. Unix seconds are printed as by {@code from_unixtime} without a format.
   */
  public static ArrowTimestampPrinter cast(ZoneId zone) {
    Objects.requireNonNull(zone, "zone");
    // A cast declines only Unix seconds, at the ends of their range.
    return new ArrowTimestampPrinter(
        type ->
            new Route(
                worker(TimePrinters.cast(type, zone)),
                new JdkPrinter("yyyy-MM-dd HH:mm:ss", type, zone)::print));
  }

  /**
   * Prints by a Spark datetime format, in {@code zone}. As in Spark, a date or a wall-clock time
   * first becomes an instant there: a time in a gap moves forward, and one that is too large for a
   * {@code long} of microseconds raises an {@link ArithmeticException}.
   *
   * @throws IllegalArgumentException if Spark rejects the format or no kernel prints it
   */
  public static ArrowTimestampPrinter format(String format, ZoneId zone) {
    Objects.requireNonNull(zone, "zone");
    admitted(FormatOracle.judgeForPrinting(format));
    return new ArrowTimestampPrinter(
        type ->
            new Route(
                worker(TimePrinters.format(format, type, zone)),
                new JdkPrinter(format, type, zone)::print));
  }

  /**
   * Replaces the contents of {@code out} with a string for each row.
   *
   * @throws IllegalArgumentException if the results exceed its 2 GiB
   */
  public void print(TimeColumn column, VarCharVector out) {
    printInto(column, out);
  }

  /** Replaces the contents of {@code out} with a string for each row, however long they are. */
  public void print(TimeColumn column, LargeVarCharVector out) {
    printInto(column, out);
  }

  private void printInto(TimeColumn column, VariableWidthFieldVector out) {
    out.setValueCount(0);
    out.setLastSet(-1);
    int rows = column.length;
    if (column.times.getValueCount() < column.from + rows) {
      throw new IllegalStateException("The vector has lost rows since its TimeColumn was made");
    }
    Route route = routes.computeIfAbsent(column.type, compiler);
    present = Bitmaps.flagsFor(present, rows);
    bitmaps.read(column.times.getValidityBuffer(), column.from, rows, present);
    results.open(out, rows);
    for (int first = 0; first < rows; ) {
      int size = Math.min(Block.MAX_VALUES, rows - first);
      printBlock(column, first, size, route);
      results.flush(out);
      first += size;
    }
    results.close(out);
    bitmaps.write(present, rows, out.getValidityBuffer());
  }

  private void printBlock(TimeColumn column, int first, int size, Route route) {
    int width = column.times.getTypeWidth();
    column
        .times
        .getDataBuffer()
        .getBytes((long) (column.from + first) * width, block, 0, size * width);
    TimePrinter kernel = route.kernel;
    for (int i = 0; i < size; i++) {
      long value = width == Integer.BYTES ? Scratch.intAt(block, i) : Scratch.longAt(block, i);
      int length = present[first + i] == 0 ? 0 : kernel.print(value);
      if (length == TimePrinter.DECLINED) {
        results.append(route.fallback.apply(value));
      } else {
        results.append(kernel.output(), 0, length);
      }
    }
  }
}
