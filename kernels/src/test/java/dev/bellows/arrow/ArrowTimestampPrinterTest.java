package dev.bellows.arrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.LargeVarCharVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.TimeStampMicroVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.DateFormatter$;
import org.apache.spark.sql.catalyst.util.SparkDateTimeUtils;
import org.apache.spark.sql.catalyst.util.SparkDateTimeUtils$;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds printed times against Spark's formatters, on every kind of vector. */
class ArrowTimestampPrinterTest extends ArrowTestBase {
  private static final SparkDateTimeUtils SPARK = SparkDateTimeUtils$.MODULE$;
  private static final ZoneId ZONE = ZoneId.of("America/Toronto");

  /** Toronto's clocks went from 23:30 to 00:30, so the kernel declines the start of this day. */
  private static final long DAY_IN_A_GAP = LocalDate.of(1919, 3, 31).toEpochDay();

  private final TimeStampMicroTZVector instants = new TimeStampMicroTZVector("t", arena, "UTC");
  private final TimeStampMicroVector wallTimes = new TimeStampMicroVector("w", arena);
  private final DateDayVector dates = new DateDayVector("d", arena);
  private final BigIntVector seconds = new BigIntVector("s", arena);
  private final VarCharVector out = new VarCharVector("out", arena);
  private final LargeVarCharVector largeOut = new LargeVarCharVector("large", arena);

  @AfterEach
  void closeVectors() {
    Stream.of(instants, wallTimes, dates, seconds, out, largeOut).forEach(ValueVector::close);
  }

  @Test
  void castsEqualSpark() {
    ArrowTimestampPrinter printer = ArrowTimestampPrinter.cast(ZONE);
    TimestampFormatter zoned = TimestampFormatter.getFractionFormatter(ZONE);
    TimestampFormatter plain = TimestampFormatter.getFractionFormatter(ZoneOffset.UTC);
    TimestampFormatter whole = TimestampFormatter.apply(ZONE);
    DateFormatter days = DateFormatter$.MODULE$.apply();
    for (int size : BATCH_SIZES) {
      check(printer, instants, values(size, random::nextLong), zoned::format);
      check(printer, wallTimes, values(size, random::nextLong), plain::format);
      check(printer, dates, values(size, random::nextInt), day -> days.format((int) day));
      check(
          printer, seconds, values(size, this::second), second -> whole.format(second * 1_000_000));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "yyyy-MM-dd HH:mm:ss", "EEEE d MMMM y G h:mma z", "y'Gy'年DDD.SSS[ XXX]"})
  void formatsEqualSparkOnDeclinedRowsToo(String format) {
    ArrowTimestampPrinter printer = ArrowTimestampPrinter.format(format, ZONE);
    TimestampFormatter spark = TimestampFormatter.apply(format, ZONE, false);
    for (int size : BATCH_SIZES) {
      check(printer, instants, values(size, this::micros), spark::format);
      check(
          printer,
          wallTimes,
          values(size, this::micros),
          micros -> spark.format(SPARK.convertTz(micros, ZONE, ZoneOffset.UTC)));
      check(
          printer,
          dates,
          values(size, () -> random.nextInt(9) == 0 ? DAY_IN_A_GAP : micros() / 86_400_000_000L),
          day -> spark.format(SPARK.daysToMicros((int) day, ZONE)));
      check(
          printer, seconds, values(size, this::second), second -> spark.format(second * 1_000_000));
    }
  }

  @Test
  void aSliceStartsAtItsOwnRow() {
    TimeColumn column = fill(dates, Arrays.asList(0L, 1L, 2L, null, 4L, 5L));

    ArrowTimestampPrinter.cast(ZONE).print(column.slice(1, 5).slice(1, 3), out);

    assertThat(read(out)).containsExactly("1970-01-03", null, "1970-01-05");
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> column.slice(4, 3));
  }

  @Test
  void anOverflowRaisesAsInSparkAndLeavesTheOutputEmpty() {
    ArrowTimestampPrinter printer = ArrowTimestampPrinter.format("yyyy", ZONE);
    printer.print(fill(dates, List.of(0L)), out);
    TimeColumn tooLate = fill(dates, List.of(0L, (long) Integer.MAX_VALUE));

    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> SPARK.daysToMicros(Integer.MAX_VALUE, ZONE));
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> printer.print(tooLate, out));
    assertThat(out.getValueCount()).isZero();

    printer.print(tooLate.slice(0, 1), out);
    assertThat(read(out)).containsExactly("1970");
  }

  @Test
  void namesTheFaultOfAFormatOrAColumn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowTimestampPrinter.format("dd.MM.YYYY", ZONE))
        .withMessageContainingAll("index 6", "write 'y'");

    TimeColumn stale = fill(dates, List.of(0L));
    dates.clear();
    assertThatIllegalStateException()
        .isThrownBy(() -> ArrowTimestampPrinter.cast(ZONE).print(stale, out));
  }

  private void check(
      ArrowTimestampPrinter printer,
      BaseFixedWidthVector in,
      List<Long> values,
      LongFunction<String> spark) {
    List<String> expected =
        values.stream().map(value -> value == null ? null : spark.apply(value)).toList();
    TimeColumn column = fill(in, values);
    printer.print(column, out);
    printer.print(column, largeOut);
    assertThat(read(out)).isEqualTo(expected);
    assertThat(read(largeOut)).isEqualTo(expected);
  }

  /** From microseconds to thousands of years away from the epoch. */
  private long micros() {
    return random.nextLong() >> (4 + random.nextInt(random.nextBoolean() ? 10 : 60));
  }

  /** About a third of them overflow as microseconds. */
  private long second() {
    return random.nextLong() >> random.nextInt(64);
  }

  private List<Long> values(int count, LongSupplier value) {
    return Stream.generate(() -> random.nextInt(8) == 0 ? null : (Long) value.getAsLong())
        .limit(count)
        .toList();
  }

  private static TimeColumn fill(BaseFixedWidthVector vector, List<Long> values) {
    vector.reset();
    for (int row = 0; row < values.size(); row++) {
      Long value = values.get(row);
      if (value == null) {
        vector.setNull(row);
      } else if (vector instanceof DateDayVector days) {
        days.setSafe(row, value.intValue());
      } else if (vector instanceof BigIntVector numbers) {
        numbers.setSafe(row, value);
      } else {
        ((TimeStampVector) vector).setSafe(row, value);
      }
    }
    vector.setValueCount(values.size());
    if (vector instanceof DateDayVector days) {
      return TimeColumn.of(days);
    }
    if (vector instanceof BigIntVector numbers) {
      return TimeColumn.ofUnixSeconds(numbers);
    }
    return vector instanceof TimeStampMicroVector wallClock
        ? TimeColumn.of(wallClock)
        : TimeColumn.of((TimeStampMicroTZVector) vector);
  }

  private static List<String> read(ValueVector strings) {
    return IntStream.range(0, strings.getValueCount())
        .mapToObj(row -> Objects.toString(strings.getObject(row), null))
        .toList();
  }
}
