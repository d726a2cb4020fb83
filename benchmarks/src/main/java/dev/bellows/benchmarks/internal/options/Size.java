package dev.bellows.benchmarks.internal.options;

/**
 * How much to measure.
 *
 * @param scale multiplies each table's usual rows
 * @param rounds {@link #USUAL}, or what replaces each benchmark's usual rounds
 */
public record Size(double scale, int rounds) {
  static final int USUAL = 0;

  /** The rows of a table that has {@code usual} rows at full size; at least one. */
  public long rows(long usual) {
    return Math.max(1, Math.round(usual * scale));
  }

  public int roundsOr(int usual) {
    return rounds == USUAL ? usual : rounds;
  }

  /** An argument for a child JVM. */
  public String encode() {
    return scale + "," + rounds;
  }

  public static Size decode(String text) {
    String[] fields = text.split(",", -1);
    return new Size(Double.parseDouble(fields[0]), Integer.parseInt(fields[1]));
  }
}
