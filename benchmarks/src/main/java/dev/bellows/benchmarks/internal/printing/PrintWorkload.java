package dev.bellows.benchmarks.internal.printing;

import static dev.bellows.benchmarks.internal.markdown.Cells.code;
import static dev.bellows.kernels.internal.timestamp.print.TimeType.DATE;
import static dev.bellows.kernels.internal.timestamp.print.TimeType.TIMESTAMP;
import static dev.bellows.kernels.internal.timestamp.print.TimeType.UNIX_SECONDS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import dev.bellows.kernels.internal.timestamp.print.TimePrinters;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A line of the table. Both sides give each row's UTF-8 in a new array, as Spark needs it.
 *
 * @param format null for a cast
 */
record PrintWorkload(@Nullable String format, TimeType type) {
  /** Too many for a branch predictor to learn. */
  static final int ROWS = 8192;

  static final List<PrintWorkload> ALL =
      List.of(
          new PrintWorkload("yyyy-MM-dd HH:mm:ss", TIMESTAMP),
          new PrintWorkload("yyyy-MM-dd HH:mm:ss", UNIX_SECONDS),
          new PrintWorkload("yyyyMMdd", DATE),
          new PrintWorkload("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", TIMESTAMP),
          new PrintWorkload("EEEE, MMMM d, yyyy h:mm a", TIMESTAMP),
          new PrintWorkload("EEE MMM dd HH:mm:ss z yyyy", TIMESTAMP),
          new PrintWorkload(null, TIMESTAMP),
          new PrintWorkload(null, DATE));

  private static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");
  private static final long FIRST_DAY = LocalDate.of(2015, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(2025, 1, 1).toEpochDay();

  String name() {
    return (format == null ? "cast" : code(format)) + " of " + type;
  }

  /** Ten years, in no order. */
  long[] values() {
    long perDay =
        switch (type) {
          case DATE -> 1;
          case UNIX_SECONDS -> 86_400;
          case TIMESTAMP, TIMESTAMP_NTZ -> 86_400_000_000L;
        };
    return new SplittableRandom(1).longs(ROWS, FIRST_DAY * perDay, LAST_DAY * perDay).toArray();
  }

  LongFunction<byte[]> kernel() {
    Verdict<Blueprint<TimePrinter>> verdict =
        format == null ? TimePrinters.cast(type, ZONE) : TimePrinters.format(format, type, ZONE);
    TimePrinter printer = Objects.requireNonNull(verdict.product()).build(Simd.WORDS).newWorker();
    return value -> Arrays.copyOf(printer.output(), printer.print(value));
  }

  /** The JDK's formatter, called as Spark calls it. */
  LongFunction<byte[]> jdk() {
    if (format == null && type == DATE) {
      DateTimeFormatter dates = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.US);
      return day -> dates.format(LocalDate.ofEpochDay(day)).getBytes(UTF_8);
    }
    DateTimeFormatterBuilder builder =
        format == null
            ? new DateTimeFormatterBuilder()
                .appendPattern("uuuu-MM-dd ")
                .append(DateTimeFormatter.ISO_LOCAL_TIME)
            : new DateTimeFormatterBuilder().appendPattern(format.replace('y', 'u'));
    DateTimeFormatter formatter = builder.toFormatter(Locale.US).withZone(ZONE);
    return value -> formatter.format(instant(value)).getBytes(UTF_8);
  }

  private Instant instant(long value) {
    return switch (type) {
      case DATE -> LocalDate.ofEpochDay(value).atStartOfDay(ZONE).toInstant();
      case UNIX_SECONDS -> Instant.ofEpochSecond(value);
      case TIMESTAMP, TIMESTAMP_NTZ ->
          Instant.ofEpochSecond(value / 1_000_000, value % 1_000_000 * 1000);
    };
  }
}
