package dev.bellows.arrow;

import static java.time.temporal.ChronoUnit.MICROS;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the rows that a printer declines, with {@code java.time} set up as in Spark. */
final class JdkPrinter {
  private final DateTimeFormatter formatter;
  private final TimeType type;
  private final ZoneId zone;

  /** The oracle must have admitted the format. */
  JdkPrinter(String format, TimeType type, ZoneId zone) {
    formatter = DateTimeFormatter.ofPattern(javaPattern(format), Locale.US).withZone(zone);
    this.type = type;
    this.zone = zone;
  }

  String print(long value) {
    long micros =
        switch (type) {
          case TIMESTAMP -> value;
          case UNIX_SECONDS -> value * Gregorian.MICROS_PER_SECOND;
          case DATE -> JdkFormat.micros(LocalDate.ofEpochDay(value).atStartOfDay(zone).toInstant());
          case TIMESTAMP_NTZ ->
              JdkFormat.micros(
                  LocalDateTime.ofInstant(instant(value), ZoneOffset.UTC).atZone(zone).toInstant());
        };
    return formatter.format(instant(micros));
  }

  private static Instant instant(long micros) {
    return Instant.EPOCH.plus(micros, MICROS);
  }

  /** Spark's y is Java's u, the year with a sign, unless the format has an era. */
  private static String javaPattern(String format) {
    String[] parts = format.split("'", -1);
    int[] unquoted = IntStream.iterate(0, i -> i < parts.length, i -> i + 2).toArray();
    if (IntStream.of(unquoted).noneMatch(i -> parts[i].contains("G"))) {
      for (int i : unquoted) {
        parts[i] = parts[i].replace('y', 'u');
      }
    }
    return String.join("'", parts);
  }
}
