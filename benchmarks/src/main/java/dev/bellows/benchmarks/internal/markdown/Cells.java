package dev.bellows.benchmarks.internal.markdown;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The text of a table's cells. */
public final class Cells {
  /** Stands where there is no figure. */
  public static final String NONE = "-";

  private Cells() {}

  public static String code(String text) {
    String cell = text.replace("|", "\\|").replaceAll("\\p{Cntrl}", "?");
    return cell.contains("`") ? "`` " + cell + " ``" : "`" + cell + "`";
  }

  /** Rounds to a whole number, such as {@code 4,324}. NaN gives {@link #NONE}. */
  public static String whole(double value) {
    return Double.isNaN(value) ? NONE : String.format(Locale.ROOT, "%,d", Math.round(value));
  }

  /** A ratio, such as {@code 4.2x}. NaN gives {@link #NONE}. */
  public static String speedUp(double ratio) {
    return Double.isNaN(ratio) ? NONE : String.format(Locale.ROOT, "%.1fx", ratio);
  }

  /** The geometric mean of the ratios that are not NaN, or {@link #NONE} if all are. */
  public static String meanSpeedUp(DoubleStream ratios) {
    OptionalDouble meanLog = ratios.map(Math::log).filter(Double::isFinite).average();
    return speedUp(Math.exp(meanLog.orElse(Double.NaN)));
  }
}
