package dev.bellows.demo.internal;

import static java.util.Comparator.comparingLong;

import dev.bellows.jfr.internal.report.Report;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Table;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The two runs side by side. Each list holds round after round, and in each the queries in order.
 */
record Comparison(
    List<Query> queries, long lines, List<Measurement> stock, List<Measurement> bellows) {

  /** The names of the queries to which any round of either run gave another answer. */
  List<String> disagreements() {
    return IntStream.range(0, queries.size())
        .filter(
            query ->
                Stream.concat(rounds(stock, query), rounds(bellows, query))
                        .map(Measurement::answer)
                        .distinct()
                        .count()
                    > 1)
        .mapToObj(query -> queries.get(query).name())
        .toList();
  }

  List<String> table(Report recording) {
    Table table =
        new Table(1)
            .row("", "ns/row", "ns/row", "", "bytes/row", "bytes/row", "bytes/row saved,")
            .row("", "stock", "Bellows", "speed-up", "stock", "Bellows", "as recorded");
    for (int i = 0; i < queries.size(); i++) {
      Measurement before = fastest(stock, i);
      Measurement after = fastest(bellows, i);
      table.row(
          queries.get(i).name(),
          perRow(before.nanos()),
          perRow(after.nanos()),
          String.format(Locale.ROOT, "%.1fx", (double) before.nanos() / after.nanos()),
          perRow(before.bytes()),
          perRow(after.bytes()),
          saved(queries.get(i), recording));
    }
    return table.lines();
  }

  private String saved(Query query, Report recording) {
    var savings =
        recording.expressions().stream()
            .filter(query::holds)
            .flatMapToLong(expression -> expression.counts().bytes().total().stream())
            .summaryStatistics();
    return savings.getCount() == 0 ? "-" : perRow(savings.getSum() / LogJob.ROUNDS);
  }

  private String perRow(long amount) {
    return Figures.count(Math.round((double) amount / lines));
  }

  private Measurement fastest(List<Measurement> run, int query) {
    return rounds(run, query).min(comparingLong(Measurement::nanos)).orElseThrow();
  }

  private Stream<Measurement> rounds(List<Measurement> run, int query) {
    return IntStream.range(0, LogJob.ROUNDS).mapToObj(i -> run.get(i * queries.size() + query));
  }
}
