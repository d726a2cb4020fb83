package dev.bellows.cli.internal.report;

import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Printable;
import dev.bellows.text.internal.Table;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A report for a terminal: a line for each expression, with its notes under it. */
final class TextReport {
  private static final int TITLE_COLUMNS = 64;

  private TextReport() {}

  /** Hands out one line at a time, since there may be more than memory holds. */
  static void print(Report report, Consumer<String> lines) {
    if (report.expressions().isEmpty()) {
      lines.accept(Wording.noEvents(report));
    } else {
      printTable(Wording.of(report), lines);
    }
    if (!report.complete()) {
      lines.accept(Wording.INCOMPLETE);
    }
  }

  private static void printTable(Wording wording, Consumer<String> lines) {
    List<ExpressionSummary> expressions = wording.report().expressions();
    List<String> head = titled("expression", wording.headings());
    List<String> total = titled("total", wording.cells(wording.report().total()));
    Table table = new Table(1);
    table.makeRoomFor(head);
    table.makeRoomFor(total);
    expressions.forEach(expression -> table.makeRoomFor(row(wording, expression)));

    lines.accept(table.line(head));
    for (ExpressionSummary expression : expressions) {
      lines.accept(table.line(row(wording, expression)));
      Wording.notes(expression).forEach(note -> lines.accept("    " + note.text()));
    }
    List.of(table.line(total), "", summary(wording), Wording.ESTIMATE).forEach(lines);
    if (wording.timed()) {
      lines.accept(Wording.SHADOW);
    }
  }

  private static List<String> row(Wording wording, ExpressionSummary expression) {
    String title = Printable.abridged(expression.title(), TITLE_COLUMNS);
    return titled(title, wording.cells(expression.counts()));
  }

  private static List<String> titled(String title, List<String> cells) {
    return Stream.concat(Stream.of(title), cells.stream()).toList();
  }

  private static String summary(Wording wording) {
    Report report = wording.report();
    Totals totals = report.total();
    return "%s, %s left to Spark. Bellows answered %s of %s. %s."
        .formatted(
            wording.scope(),
            Figures.count(report.leftToSpark()),
            Figures.share(totals.answeredRows(), totals.rows()),
            Figures.count(totals.rows(), "row"),
            Figures.count(report.mismatches(), "mismatch"));
  }
}
