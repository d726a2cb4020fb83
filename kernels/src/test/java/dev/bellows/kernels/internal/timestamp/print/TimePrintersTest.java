package dev.bellows.kernels.internal.timestamp.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimePrintersTest {
  /** A line without a format is a cast. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
                              | TIMESTAMP     | America/Los_Angeles | 1614863167120000    | 2021-03-04 05:06:07.12
                              | TIMESTAMP     | UTC                 | -1                  | 1969-12-31 23:59:59.999999
                              | TIMESTAMP_NTZ | Asia/Tokyo          | 9223372036854775807 | +294247-01-10 04:00:54.775807
                              | DATE          | Asia/Tokyo          | -2147483648         | -5877641-06-23
                              | DATE          | UTC                 | 2147483648          | declined
          EEEE, MMMM d, y h a | TIMESTAMP     | Europe/Paris        | 1632312000000000    | Wednesday, September 22, 2021 2 PM
          yyyy年M月[ QQQ] DDD | DATE          | UTC                 | 18690               | 2021年3月 Q1 063
          yyyy yy             | DATE          | UTC                 | -735525             | -0044 44
          yyyy G              | DATE          | UTC                 | -735525             | 0045 BC
          HH:mm:ss XXXXX O VV | UNIX_SECONDS  | Europe/Paris        | -3000000000         | 18:49:21 +00:09:21 GMT+0:09:21 Europe/Paris
          HH:mm.SSSSSSSSS     | TIMESTAMP_NTZ | America/Los_Angeles | 1615689000000001    | 03:30.000001000
          yyyy-MM-dd HH       | DATE          | America/Sao_Paulo   | 17839               | 2018-11-04 01
          yyyy-MM-dd HH       | DATE          | America/Toronto     | -18539              | declined
          yyyy                | DATE          | UTC                 | 106751992           | declined
          yyyy                | UNIX_SECONDS  | UTC                 | 9223372036855       | declined
          """)
  void printsAgainAndAgainWithoutAllocating(
      String format, TimeType type, ZoneId zone, long value, String expected) {
    TimePrinter printer =
        worker(
            format == null
                ? TimePrinters.cast(type, zone)
                : TimePrinters.format(format, type, zone));
    assertThat(text(printer, value)).isEqualTo(expected);

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int rows = 20_000;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < rows; i++) {
      printer.print(value);
    }

    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / rows).isZero();
    assertThat(text(printer, value)).isEqualTo(expected);
  }

  @Test
  void everyDayOfACycleOfTheCalendarIsJavas() {
    String format = "-MM-dd DDD E F Q";
    TimePrinter printer = worker(TimePrinters.format("y" + format, TimeType.DATE, ZoneOffset.UTC));
    DateTimeFormatter java = DateTimeFormatter.ofPattern("u" + format, Locale.US);

    assertThat(
            LocalDate.of(1800, 1, 1)
                .datesUntil(LocalDate.of(2200, 1, 1))
                .filter(date -> !text(printer, date.toEpochDay()).equals(java.format(date))))
        .isEmpty();
  }

  @Test
  void everyFractionOfACastIsAsShortAsJavas() {
    TimePrinter printer = worker(TimePrinters.cast(TimeType.TIMESTAMP, ZoneOffset.UTC));

    assertThat(
            LongStream.range(0, 1_000_000)
                .filter(micros -> !text(printer, micros).equals("1970-01-01 " + isoTime(micros))))
        .isEmpty();
  }

  private static String isoTime(long micros) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(micros * 1000));
  }

  private static TimePrinter worker(Verdict<Blueprint<TimePrinter>> verdict) {
    return requireNonNull(verdict.product()).build(Simd.WORDS).newWorker();
  }

  private static String text(TimePrinter printer, long value) {
    int length = printer.print(value);
    byte[] row = ByteBuffer.allocate(11).order(ByteOrder.LITTLE_ENDIAN).putLong(3, value).array();
    assertThat(printer.run(row, 3, row.length)).isEqualTo(length);
    return length == TimePrinter.DECLINED
        ? "declined"
        : new String(printer.output(), 0, length, UTF_8);
  }
}
