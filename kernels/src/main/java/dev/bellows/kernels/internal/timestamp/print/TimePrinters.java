package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.timestamp.zone.KnownZones;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Function;
import java.util.function.Supplier;

/** Judges the ways to print a time, and builds their kernels. Nothing here caches or throws. */
public final class TimePrinters {
  /** More than any row has, since Spark's formatter is quick on every value. */
  private static final int SAFE_STOCK_LENGTH = 1 << 16;

  private static final String CAST_DATE = "yyyy-MM-dd";
  private static final String CAST_SECONDS = "yyyy-MM-dd HH:mm:ss";
  private static final String WHY = "The text of each field is looked up in a table.";

  private TimePrinters() {}

  /**
   * {@code date_format} or {@code from_unixtime}, under any parser policy but LEGACY.
   *
   * <p>Spark casts a DATE or a TIMESTAMP_NTZ to a TIMESTAMP before it formats it. A printer of
   * those types includes that cast, in the same zone, and declines a value on which it may
   * overflow.
   */
  public static Verdict<Blueprint<TimePrinter>> format(String format, TimeType type, ZoneId zone) {
    return instants(format, type, zone, false);
  }

  /**
   * The cast to a string, for which a DATE and a TIMESTAMP_NTZ ignore {@code zone}. The parser
   * policy LEGACY changes Spark's cast of a DATE, which this does not follow, and no other. Unix
   * seconds come out as from {@code from_unixtime} without a format.
   */
  public static Verdict<Blueprint<TimePrinter>> cast(TimeType type, ZoneId zone) {
    return switch (type) {
      case TIMESTAMP, UNIX_SECONDS -> instants(CAST_SECONDS, type, zone, true);
      case TIMESTAMP_NTZ -> instants(CAST_SECONDS, TimeType.TIMESTAMP, ZoneOffset.UTC, true);
      case DATE ->
          judge(
              CAST_DATE,
              ZoneOffset.UTC,
              template -> kernel(template, () -> new DatePrinter(template)));
    };
  }

  private static Verdict<Blueprint<TimePrinter>> instants(
      String format, TimeType type, ZoneId zone, boolean appendsFraction) {
    return judge(
        format,
        zone,
        template -> {
          Timeline timeline = new Timeline(type, zone);
          return kernel(template, () -> new InstantPrinter(timeline, template, appendsFraction));
        });
  }

  private static Verdict<Blueprint<TimePrinter>> judge(
      String format, ZoneId zone, Function<Template, Kernel<TimePrinter>> build) {
    if (!KnownZones.hasRules(zone)) {
      return KnownZones.unknownZone(zone);
    }
    return FormatOracle.judgeForPrinting(format)
        .map(
            elements ->
                new Blueprint<>(
                    SAFE_STOCK_LENGTH,
                    simd -> build.apply(TemplateCompiler.compile(elements, zone))));
  }

  private static Kernel<TimePrinter> kernel(Template template, Supplier<TimePrinter> workers) {
    return new Kernel<>(
        scratch -> workers.get(), "print", "none", WHY, 2 * ZoneTable.WEIGHT + template.weight());
  }
}
