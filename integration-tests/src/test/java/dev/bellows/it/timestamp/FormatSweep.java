package dev.bellows.it.timestamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.text.ParseException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.catalyst.util.LegacyDateFormats;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.sql.internal.SQLConf;

/** Holds format kernels against Spark's formatter, under both policies that they serve. */
final class FormatSweep {
  private static final int ROWS_PER_FORMAT = 60;

  private FormatSweep() {}

  static void run(Dice dice, int formats) {
    Tally tally = new Tally("formats");
    for (int i = 0; i < formats; i++) {
      RandomFormat format = RandomFormat.of(dice);
      try {
        check(dice, format, tally);
      } catch (RuntimeException e) {
        tally.fault(format.text() + " is admitted, yet " + e);
      }
    }
    tally.report(0.05);
  }

  private static void check(Dice dice, RandomFormat format, Tally tally) {
    ZoneId zone = dice.zone();
    Target target = dice.pick(List.of(Target.values()));
    Verdict<Kernel<TimestampParser>> verdict =
        TimestampKernels.format(format.text(), target, zone)
            .map(blueprint -> blueprint.build(Simd.WORDS));
    if (verdict.product() == null) {
      return;
    }
    TimestampParser kernel = verdict.product().newWorker();
    String policy = dice.pick("CORRECTED", "CORRECTED", "CORRECTED", "EXCEPTION");
    SQLConf.get().setConfString("spark.sql.legacy.timeParserPolicy", policy);
    TimestampFormatter spark =
        TimestampFormatter.apply(
            format.text(),
            zone,
            LegacyDateFormats.SIMPLE_DATE_FORMAT(),
            true,
            target == Target.TIMESTAMP_NTZ);
    String context = "%s %s %s \"%s\"".formatted(policy, target, zone, format.text());
    for (int i = 0; i < ROWS_PER_FORMAT; i++) {
      ZoneId own = dice.oneIn(2) ? zone : dice.zone();
      byte[] row = dice.mutated(format.row(dice, dice.moment(own).atZone(own).minusHours(i % 2)));
      // A kernel remembers where a row had its fields, so the next has only other digits.
      for (byte[] text : List.of(row, dice.withOtherDigits(row))) {
        boolean trustsNull = policy.equals("CORRECTED");
        tally.check(context, kernel, text, () -> parse(spark, target, zone, text), trustsNull);
      }
    }
  }

  /** What Spark's ToTimestamp does with its formatter, and the cast that to_date adds. */
  private static Object parse(TimestampFormatter spark, Target target, ZoneId zone, byte[] row) {
    String text = new String(row, UTF_8);
    try {
      return switch (target) {
        case TIMESTAMP -> spark.parse(text);
        case TIMESTAMP_NTZ -> spark.parseWithoutTimeZone(text);
        case DATE -> Long.valueOf(DateTimeUtils.microsToDays(spark.parse(text), zone));
      };
    } catch (DateTimeException | ParseException e) {
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }
}
