package dev.bellows.jfr.internal.report;

import dev.bellows.jfr.internal.totals.Totals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all JVMs recorded about one expression.
 *
 * @param expression empty where no row was counted, as for a pattern that is left to Spark
 * @param verdict null if it was given before the recording began
 * @param reroutes those of every expression with this function and pattern, since the events name
 *     no expression
 * @param mismatches those of every expression with this function and pattern, since the events name
 *     no expression
 */
public record ExpressionSummary(
    String function,
    String pattern,
    String expression,
    @Nullable RecordedVerdict verdict,
    Totals counts,
    List<RerouteCount> reroutes,
    List<MismatchCount> mismatches) {

  /** The fields of a Verdict event. Their names are also those in the JSON report. */
  public record RecordedVerdict(
      String supportLevel,
      String reasonCode,
      int reasonOffset,
      String reason,
      String engine,
      String prefilter) {
    public boolean compatible() {
      return supportLevel.equals("Compatible");
    }

    /** Whether this is the other verdict, given where its kernel had been built. */
    boolean completes(RecordedVerdict other) {
      return !equals(other)
          && other.equals(
              new RecordedVerdict(supportLevel, reasonCode, reasonOffset, reason, "none", "none"));
    }

    boolean unsupported() {
      return supportLevel.equals("Unsupported");
    }
  }

  /** How often the route changed in one direction for one reason. */
  public record RerouteCount(String from, String to, String reason, long times) {}

  /** How many mismatches had one cause, and the length of the first such row that was read. */
  public record MismatchCount(String cause, long rowLength, long times) {}

  /** Whether the oracle kept kernels away from the expression. */
  public boolean leftToSpark() {
    return verdict != null && !verdict.compatible() && counts.rows() == 0;
  }

  /** The expression, or {@code function(pattern)} where none was recorded. */
  public String title() {
    return expression.isEmpty() ? function + "(" + pattern + ")" : expression;
  }
}
