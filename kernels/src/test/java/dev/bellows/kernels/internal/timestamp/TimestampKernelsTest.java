package dev.bellows.kernels.internal.timestamp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which rows stay on a kernel. KernelsEqualSparkIT holds the answers against Spark's. */
class TimestampKernelsTest {
  private static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
                       | 2020-1-1                          | 2020-01-01T08:00:00Z
                       | 2020-01-01 12:34                  | 2020-01-01T20:34:00Z
                       | 2020-01-01 12:34:56.              | 2020-01-01T20:34:56Z
                       | 2020-01-01T12:34:56.123456789Z    | 2020-01-01T12:34:56.123456Z
                       | 2021-11-22 10:54:27 +08:00        | 2021-11-22T02:54:27Z
                       | 2021-07-01 10:00:00 Europe/Berlin | 2021-07-01T08:00:00Z
                       | 2021-03-14 02:30:00               | 2021-03-14T10:30:00Z
                       | 2021-11-07 01:30:00               | 2021-11-07T08:30:00Z
                       | 9999-07-01 00:00:00               | 9999-07-01T07:00:00Z
                       | 0002020-01-01 00:00:00            | malformed
                       | 2020-10-01Z                       | malformed
                       | 2021-03-04 05:06:07 PDT           | malformed
                       | 12:34:56                          | declined
          yyyy-MM-dd   | 2021-03-04                        | 2021-03-04T08:00:00Z
          yyyy-MM-dd   | 2021-3-4                          | malformed
          yyyy-MM-dd   | +300000-01-01                     | declined
          M/d/yy h:mma | 3/4/21 12:05am                    | 2021-03-04T08:05:00Z
          d MMM y[ X]  | 4 SEP 2021 +0530                  | 2021-09-03T18:30:00Z
          d MMM y[ X]  | 31 Sep 2021                       | malformed
          d MMM y[ X]  | 4 ſep 2021                        | declined
          yyyyMMdd VV  | 20210304 Asia/Tokyo               | 2021-03-03T15:00:00Z
          """)
  void answersAgainAndAgainWithoutAllocating(String format, String text, String expected) {
    TimestampParser parser = kernel(format).newWorker();
    byte[] row = text.getBytes(UTF_8);
    assertThat(describe(parser, row)).isEqualTo(expected);

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int rows = 20_000;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < rows; i++) {
      parser.run(row, 0, row.length);
    }

    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / rows).isZero();
    assertThat(describe(parser, row)).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource(Target.class)
  void aCastDeclinesControlCharactersAtItsEndsAndTrimsWhiteSpace(Target target) {
    TimestampParser parser =
        TimestampKernels.cast(target, ZONE).product().build(Simd.WORDS).newWorker();
    String whiteSpace = "\t\n\013\f\r\034\035\036\037 ";

    for (char edge = 0; edge <= 0x7F; edge = edge == ' ' ? 0x7F : (char) (edge + 1)) {
      String time = target == Target.DATE ? "" : " 05:06:07";
      for (String row : List.of(" " + edge + "2021-03-04", "2021-03-04" + time + edge + "\t")) {

        assertThat(parser.run(row.getBytes(UTF_8), 0, row.length()))
            .as("%s with character %d", row, (int) edge)
            .isEqualTo(
                whiteSpace.indexOf(edge) >= 0 ? TimestampParser.VALUE : TimestampParser.DECLINED);
      }
    }
  }

  @Test
  void threadsShareAKernelOverMoreShapesThanItRemembers() {
    String format = "MMMM d, yyyy h:m:s a";
    Kernel<TimestampParser> kernel = kernel(format);
    DateTimeFormatter printer = DateTimeFormatter.ofPattern(format, Locale.US);

    IntStream.range(0, 8)
        .parallel()
        .forEach(
            task -> {
              TimestampParser parser = kernel.newWorker();
              for (long i = 0; i < 3000; i++) {
                ZonedDateTime time = Instant.ofEpochSecond(task + i * 1_000_003).atZone(ZONE);
                assertThat(describe(parser, printer.format(time).getBytes(UTF_8)))
                    .isEqualTo(time.withEarlierOffsetAtOverlap().toInstant().toString());
              }
            });
  }

  private static Kernel<TimestampParser> kernel(String format) {
    return format == null
        ? TimestampKernels.cast(Target.TIMESTAMP, ZONE).product().build(Simd.WORDS)
        : TimestampKernels.format(format, Target.TIMESTAMP, ZONE).product().build(Simd.WORDS);
  }

  private static String describe(TimestampParser parser, byte[] row) {
    return switch (parser.run(row, 0, row.length)) {
      case TimestampParser.VALUE ->
          Instant.EPOCH.plus(parser.value(), ChronoUnit.MICROS).toString();
      case TimestampParser.MALFORMED -> "malformed";
      default -> "declined";
    };
  }
}
