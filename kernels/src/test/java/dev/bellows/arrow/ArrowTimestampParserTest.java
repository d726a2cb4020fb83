package dev.bellows.arrow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.text.ParseException;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.TimeStampMicroVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.spark.sql.catalyst.util.SparkDateTimeUtils;
import org.apache.spark.sql.catalyst.util.SparkDateTimeUtils$;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import scala.Option;

/** Holds casts and formats against Spark's parsers, on every kind of vector. */
class ArrowTimestampParserTest extends ArrowTestBase {
  private static final SparkDateTimeUtils SPARK = SparkDateTimeUtils$.MODULE$;
  private static final ZoneId ZONE = ZoneId.of("America/Sao_Paulo");

  private final TimeStampMicroTZVector instants = new TimeStampMicroTZVector("t", arena, "UTC");
  private final TimeStampMicroVector wallTimes = new TimeStampMicroVector("w", arena);
  private final DateDayVector dates = new DateDayVector("d", arena);

  @AfterEach
  void closeOutputs() {
    instants.close();
    wallTimes.close();
    dates.close();
  }

  @ParameterizedTest
  @EnumSource(Encoding.class)
  void castsEqualSpark(Encoding encoding) {
    for (CastMode mode : List.of(CastMode.LEGACY, CastMode.TRY)) {
      ArrowTimestampParser parser = ArrowTimestampParser.cast(ZONE, mode);
      for (int size : BATCH_SIZES) {
        List<byte[]> rows =
            rows(
                size, () -> row(pick("yyyy-MM-dd", "y-M-d H:m:s VV", "y-MM-dd'T'HH:mm:ss.SSSXXX")));
        parse(parser, encoding, rows);
        assertThat(read(instants)).isEqualTo(cast(rows, s -> SPARK.stringToTimestamp(s, ZONE)));
        assertThat(read(wallTimes))
            .isEqualTo(cast(rows, s -> SPARK.stringToTimestampWithoutTimeZone(s, true)));
        assertThat(read(dates)).isEqualTo(cast(rows, SPARK::stringToDate));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Encoding.class)
  void formatsEqualSpark(Encoding encoding) {
    for (String format : List.of("yyyy-MM-dd HH:mm:ss", "d MMMM yy h:mma[ XXX]", "y'S'DDD.SSS z")) {
      for (int size : BATCH_SIZES) {
        assertFormatEqualsSpark(format, encoding, rows(size, () -> row(format)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          d MMM yyyy           | 4 ſep 2021
          d MMM yyyy           | 4 śep 2021
          yyyy 'É' DDD K a     | 2020 é 366 11 PM
          yyyy'É'MM DDD        | 2020é01 366
          yyyy-MM-dd           | +290500-01-01
          y-M-d H:m:s.SSS      | -290307-12-21 19:59:05.2
          y-M-d                | 2021-0000000000000000003-4
          yyyy-MM-dd XXX       | 2021-03-04 +19:00
          yyyy-MM-dd[ XXX]     | 2021-03-04 +24:00
          HH:ss a              | 03:04 PM
          HH:ss a              | 15:04 AM
          'É' a                | é PM
          y-M-d H:m:s.SSS XXX  | -290308-12-21 19:59:06.3 Z
          """)
  void javaTimeAnswersTheRowsThatAFormatsKernelDeclines(String format, String row) {
    assertFormatEqualsSpark(format, Encoding.VARCHAR, rows(row));
  }

  @Test
  void aYearBeyondTheRangeThrowsAsInSpark() {
    ArrowTimestampParser parser = ArrowTimestampParser.format("yyyy", ZONE, CastMode.TRY);
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> TimestampFormatter.apply("yyyy", ZONE, true).parse("+300000"));
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> parse(parser, Encoding.VARCHAR, rows("+300000")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          12:30                 | 2021-03-04T15:30:00Z
          T5                    | 2021-03-04T08:00:00Z
          ' 1:2:3.4 '           | 2021-03-04T04:02:03.4Z
          01:00:00 Asia/Tokyo   | 2021-03-04T16:00:00Z
          T01:00:00.+5:3        | 2021-03-04T19:57:00Z
          01:00:00Z             | 2021-03-04T01:00:00Z
          ' T12:00:00'          |
          12:30Z                |
          25:00                 |
          12:00:00 Mars/Olympus |
          """)
  void aTimeAloneIsTodayInItsOwnZone(String row, Instant expected) {
    Clock clock = Clock.fixed(Instant.parse("2021-03-04T20:00:00Z"), ZONE);
    parse(ArrowTimestampParser.cast(clock, CastMode.TRY), Encoding.VARCHAR, rows(row));

    assertThat(read(instants))
        .containsExactly(
            expected == null ? null : Instant.EPOCH.until(expected, ChronoUnit.MICROS));
    assertThat(SPARK.stringToTimestamp(UTF8String.fromString(row), ZONE).isDefined())
        .isEqualTo(expected != null);
  }

  @Test
  void javaTimeCastsAZoneAsSparkDoes() {
    TimestampParser wallTimes =
        TimestampKernels.cast(Target.TIMESTAMP_NTZ, ZONE).product().build(Simd.WORDS).newWorker();
    JdkCast fallback = new JdkCast(wallTimes, Target.TIMESTAMP, Clock.system(ZONE));
    List<byte[]> rows = rows(3000, () -> row(pick(" y-M-d H:m:s VV ", "y-M-d'T'H:m:s.SSSXXX")));

    assertThat(rows.stream().map(row -> fallback.parse(row == null ? "" : new String(row, UTF_8))))
        .map(value -> value.isPresent() ? value.getAsLong() : null)
        .isEqualTo(cast(rows, s -> SPARK.stringToTimestamp(s, ZONE)));
  }

  @ParameterizedTest
  @EnumSource(Encoding.class)
  void ansiModeNamesTheFirstBadRowAndLeavesTheOutputEmpty(Encoding encoding) {
    ArrowTimestampParser parser = ArrowTimestampParser.cast(ZONE, CastMode.ANSI);
    parse(parser, encoding, rows("1970-01-02", null, "1970"));
    assertThat(read(dates)).containsExactly(1L, null, 0L);

    assertThatExceptionOfType(MalformedRowException.class)
        .isThrownBy(
            () -> parse(parser, encoding, rows("2021", "2021", null, "secret", "", "secret")))
        .withMessageContaining("Row 3 is no valid TIMESTAMP")
        .withMessageNotContaining("secret")
        .satisfies(failure -> assertThat(failure.row()).isEqualTo(3));
    assertThat(read(instants)).isEmpty();

    parse(parser, encoding, rows("1970-01-03"));
    assertThat(read(dates)).containsExactly(2L);
  }

  private void assertFormatEqualsSpark(String format, Encoding encoding, List<byte[]> rows) {
    TimestampFormatter spark = TimestampFormatter.apply(format, ZONE, true);
    parse(ArrowTimestampParser.format(format, ZONE, CastMode.TRY), encoding, rows);
    assertThat(read(instants)).isEqualTo(format(rows, spark::parse));
    assertThat(read(wallTimes)).isEqualTo(format(rows, spark::parseWithoutTimeZone));
    assertThat(read(dates))
        .isEqualTo(format(rows, text -> SPARK.microsToDays(spark.parse(text), ZONE)));
  }

  private void parse(ArrowTimestampParser parser, Encoding encoding, List<byte[]> rows) {
    encoding.with(
        rows,
        random,
        arena,
        column -> {
          parser.parse(column, instants);
          parser.parse(column, wallTimes);
          parser.parse(column, dates);
        });
  }

  /** One of a thousand moments, so that some repeat, with a wrong byte in a third of the rows. */
  private byte[] row(String format) {
    Instant moment = Instant.ofEpochMilli(random.nextInt(1000) * 2_000_000_011L);
    ZoneId zone = ZoneId.of(pick("UTC", "Europe/Paris", "Asia/Kolkata"));
    byte[] row =
        DateTimeFormatter.ofPattern(format, Locale.US).format(moment.atZone(zone)).getBytes(UTF_8);
    if (random.nextInt(3) == 0) {
      row[random.nextInt(row.length)] = (byte) pick("0", "9", "-", " ", "x", "\u00e9").charAt(0);
    }
    return row;
  }

  private static List<Long> read(TimeStampVector out) {
    return IntStream.range(0, out.getValueCount())
        .mapToObj(i -> out.isNull(i) ? null : out.get(i))
        .toList();
  }

  private static List<Long> read(DateDayVector out) {
    return IntStream.range(0, out.getValueCount())
        .mapToObj(i -> out.isNull(i) ? null : (long) out.get(i))
        .toList();
  }

  private static List<Long> cast(List<byte[]> rows, Function<UTF8String, Option<Object>> spark) {
    return rows.stream()
        .map(row -> row == null ? Option.empty() : spark.apply(UTF8String.fromBytes(row)))
        .map(value -> value.isEmpty() ? null : ((Number) value.get()).longValue())
        .toList();
  }

  private static List<Long> format(List<byte[]> rows, SparkParser spark) {
    return rows.stream().map(row -> row == null ? null : spark.orNull(row)).toList();
  }

  private interface SparkParser {
    long parse(String text) throws ParseException;

    default Long orNull(byte[] row) {
      try {
        return parse(new String(row, UTF_8));
      } catch (DateTimeException | ParseException malformed) {
        return null;
      }
    }
  }
}
