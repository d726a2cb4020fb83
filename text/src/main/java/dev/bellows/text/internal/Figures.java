package dev.bellows.text.internal;

import java.util.List;
import java.util.Locale;

/** Spells numbers the same way in every locale. */
public final class Figures {
  private static final List<String> BYTE_UNITS = List.of("B", "kB", "MB", "GB", "TB", "PB", "EB");
  private static final List<String> TIME_UNITS = List.of("ns", "us", "ms", "s");

  private Figures() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as {@code 1 row} and {@code 1,200 rows}. */
  public static String count(long count, String noun) {
    String ending = noun.endsWith("ch") ? "es" : "s";
    return count(count) + " " + noun + (count == 1 ? "" : ending);
  }

  public static String bytes(long bytes) {
    return scaled(bytes, BYTE_UNITS);
  }

  public static String nanos(long nanos) {
    return scaled(nanos, TIME_UNITS);
  }

  /** A percentage, rounded down so that 100% means the whole. */
  public static String share(long part, long whole) {
    double tenths = whole == 0 ? 0 : Math.floor(1000.0 * part / whole);
    return String.format(Locale.ROOT, "%.1f%%", tenths / 10);
  }

  private static String scaled(long amount, List<String> units) {
    double value = (double) amount;
    int unit = 0;
    for (; Math.abs(value) >= 999.95 && unit < units.size() - 1; unit++) {
      value /= 1000;
    }
    return String.format(Locale.ROOT, unit == 0 ? "%.0f %s" : "%,.1f %s", value, units.get(unit));
  }
}
