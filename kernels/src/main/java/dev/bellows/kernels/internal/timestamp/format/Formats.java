package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;

/** Compiles an admitted format into its parsers. */
public final class Formats {
  private static final int WEIGHT_PER_CHARACTER = 700;

  private Formats() {}

  /** Makes workers, which share the compiled steps and the layouts of earlier rows. */
  public static Supplier<TimestampParser> workers(
      List<Element> elements, Target target, ZoneId zone) {
    boolean zoned = target != Target.TIMESTAMP_NTZ;
    ZoneTable table = zoned ? ZoneTable.of(zone) : ZoneTable.UTC;
    Supplier<TimestampParser> general = FormatParser.workers(elements, table, zoned);
    IsoShape iso = IsoShape.of(elements).orElse(null);
    Supplier<TimestampParser> timestamps =
        iso == null ? general : () -> new IsoFormat(iso, general.get(), table, zoned);
    if (target != Target.DATE) {
      return timestamps;
    }
    ZoneTable offsets = ZoneTable.byInstant(zone);
    return () -> new DateOfTimestamp(timestamps.get(), offsets);
  }

  /** An estimate of the bytes that the workers of a format come to share. */
  public static int weight(String format) {
    return 2 * ZoneTable.WEIGHT + LayoutIndex.WEIGHT + format.length() * WEIGHT_PER_CHARACTER;
  }
}
