package dev.bellows.kernels.internal.timestamp.function;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.CastOracle;
import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.cast.DateCast;
import dev.bellows.kernels.internal.timestamp.cast.TimestampCast;
import dev.bellows.kernels.internal.timestamp.format.Formats;
import dev.bellows.kernels.internal.timestamp.zone.KnownZones;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.function.Supplier;

/** Judges casts and formats, and builds their kernels. Nothing here caches a kernel or throws. */
public final class TimestampKernels {
  /** Spark's parsers take linear time and do not recurse. */
  private static final int SAFE_STOCK_LENGTH = 1 << 16;

  private static final String CAST_WHY =
      "Text without a format follows the grammar of Spark's cast.";
  private static final String FORMAT_WHY =
      "Text with a format is read part by part, as java.time does.";

  private TimestampKernels() {}

  /**
   * The cast from a string, with {@code zone} for a TIMESTAMP that names none. It declines rows
   * with a control character at either end, on which Spark's releases differ.
   */
  public static Verdict<Blueprint<TimestampParser>> cast(Target target, ZoneId zone) {
    return cast(target, zone, false);
  }

  /** The same for a caller without a Spark to ask: it trims those characters, as Spark 4 does. */
  public static Verdict<Blueprint<TimestampParser>> castTrimmingControls(
      Target target, ZoneId zone) {
    return cast(target, zone, true);
  }

  private static Verdict<Blueprint<TimestampParser>> cast(
      Target target, ZoneId zone, boolean trimsControls) {
    if (target == Target.TIMESTAMP && !KnownZones.hasRules(zone)) {
      return KnownZones.unknownZone(zone);
    }
    return CastOracle.judge(target, Charset.defaultCharset())
        .map(
            admitted ->
                blueprint(
                    () -> castWorkers(admitted, zone, trimsControls),
                    "cast",
                    CAST_WHY,
                    ZoneTable.WEIGHT));
  }

  /**
   * Parsing by a format, with {@code zone} for text that names none. A DATE is that of the parsed
   * instant in {@code zone}.
   */
  public static Verdict<Blueprint<TimestampParser>> format(
      String format, Target target, ZoneId zone) {
    if (target != Target.TIMESTAMP_NTZ && !KnownZones.hasRules(zone)) {
      return KnownZones.unknownZone(zone);
    }
    return FormatOracle.judge(format)
        .map(
            elements ->
                blueprint(
                    () -> Formats.workers(elements, target, zone),
                    "format",
                    FORMAT_WHY,
                    Formats.weight(format)));
  }

  private static Supplier<TimestampParser> castWorkers(
      Target target, ZoneId zone, boolean trimsControls) {
    if (target == Target.DATE) {
      return () -> new DateCast(trimsControls);
    }
    boolean zoned = target == Target.TIMESTAMP;
    ZoneTable table = zoned ? ZoneTable.of(zone) : ZoneTable.UTC;
    return () -> new TimestampCast(table, zoned, trimsControls);
  }

  private static Blueprint<TimestampParser> blueprint(
      Supplier<Supplier<TimestampParser>> compile, String engine, String why, int weight) {
    return new Blueprint<>(
        SAFE_STOCK_LENGTH,
        simd -> {
          Supplier<TimestampParser> workers = compile.get();
          return new Kernel<>(scratch -> workers.get(), engine, "none", why, weight);
        });
  }
}
