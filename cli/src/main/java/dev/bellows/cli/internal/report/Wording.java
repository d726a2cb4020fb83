package dev.bellows.cli.internal.report;

import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.ExpressionSummary.MismatchCount;
import dev.bellows.jfr.internal.report.ExpressionSummary.RecordedVerdict;
import dev.bellows.jfr.internal.report.ExpressionSummary.RerouteCount;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.text.internal.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** The words and cells that the text report and the page share. */
record Wording(Report report, boolean timed) {
  private static final String NO_EVENTS =
      "No events of Bellows. Were the JVMs started with -javaagent or the plugin, and did they run a"
          + " regex, a cast or a format?";
  private static final String NO_EVENTS_YET =
      "Bellows is on, and has written no counts yet. A running JVM does that every 20 seconds and at"
          + " its end. SELECT * FROM bellows() has them now.";
  static final String ESTIMATE =
      "Bytes saved are an upper estimate. The rows of an expression that is left to Spark are not counted.";

  static final String INCOMPLETE =
      "These counts are incomplete, and a mismatch may be missing too: see the warnings.";
  static final String SHADOW =
      "In shadow mode each row gets Spark's answer, and savings are what kernels would save.";

  enum Kind {
    MISMATCH,
    FALLBACK,
    REROUTE,
    LOSS
  }

  record Note(Kind kind, String text) {}

  static Wording of(Report report) {
    return new Wording(report, report.total().nanos().known());
  }

  /** For a report without an expression. */
  static String noEvents(Report report) {
    return report.unfinished() ? NO_EVENTS_YET : NO_EVENTS;
  }

  List<String> headings() {
    List<String> headings =
        new ArrayList<>(
            List.of("kernel rows", "memo rows", "Spark rows", "bytes saved", "per row"));
    if (timed) {
      headings.addAll(List.of("time saved", "per row"));
    }
    return headings;
  }

  /** A cell for each heading. Spark runs a refused expression untouched, so no row is counted. */
  List<String> cells(Totals counts) {
    if (counts.rows() == 0) {
      return headings().stream().map(heading -> "-").toList();
    }
    List<String> cells = new ArrayList<>();
    cells.add(Figures.count(counts.kernelRows()));
    cells.add(Figures.count(counts.memoRows()));
    cells.add(Figures.count(counts.stockRows()));
    cells.add(figure(counts.bytes().total(), Figures::bytes));
    cells.add(figure(counts.bytes().perRow(), Figures::bytes));
    if (timed) {
      cells.add(figure(counts.nanos().total(), Figures::nanos));
      cells.add(figure(counts.nanos().perRow(), Figures::nanos));
    }
    return cells;
  }

  String scope() {
    return Figures.count(report.expressions().size(), "expression")
        + " in "
        + Figures.count(report.recordings(), "recording");
  }

  static String figure(OptionalLong value, LongFunction<String> unit) {
    return value.isPresent() ? unit.apply(value.getAsLong()) : "unknown";
  }

  static List<Note> notes(ExpressionSummary expression) {
    List<Note> notes = new ArrayList<>();
    Totals counts = expression.counts();
    expression.mismatches().forEach(m -> notes.add(new Note(Kind.MISMATCH, describe(m))));
    if (expression.mismatches().isEmpty() && counts.mismatches() > 0) {
      notes.add(
          new Note(Kind.MISMATCH, "MISMATCH on " + Figures.count(counts.mismatches(), "row")));
    }
    RecordedVerdict verdict = expression.verdict();
    if (verdict != null && !verdict.compatible()) {
      String start = expression.leftToSpark() ? "Left to Spark" : "Opted in";
      notes.add(new Note(Kind.FALLBACK, start + describe(verdict)));
    }
    expression.reroutes().forEach(move -> notes.add(new Note(Kind.REROUTE, describe(move))));
    if (counts.bytes().sum() < 0 || counts.nanos().sum() < 0) {
      String cost = counts.bytes().sum() < 0 ? "allocated more" : "took longer";
      notes.add(new Note(Kind.LOSS, "A loss: the kernel " + cost + " than Spark's code."));
    }
    return notes;
  }

  private static String describe(MismatchCount mismatch) {
    return "MISMATCH ("
        + mismatch.cause()
        + ") on a row of "
        + Figures.count(mismatch.rowLength(), "byte")
        + times(mismatch.times())
        + ". The row got Spark's answer and the kernel was retired.";
  }

  private static String describe(RecordedVerdict verdict) {
    String place = verdict.reasonOffset() < 0 ? "" : " at offset " + verdict.reasonOffset();
    return " (%s, %s%s): %s"
        .formatted(verdict.supportLevel(), verdict.reasonCode(), place, verdict.reason());
  }

  private static String describe(RerouteCount move) {
    return "From %s to %s%s: %s"
        .formatted(move.from(), move.to(), times(move.times()), move.reason());
  }

  private static String times(long times) {
    return times == 1 ? "" : ", " + Figures.count(times, "time");
  }
}
