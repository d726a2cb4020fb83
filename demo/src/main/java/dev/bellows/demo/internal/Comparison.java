package dev.bellows.demo.internal;

import static java.util.Comparator.comparingLong;

import dev.bellows.jfr.internal.report.Report;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Table;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The two runs side by side. Each list holds round after round, and in each the steps in order. */
record Comparison(
    List<? extends Step> steps, long lines, List<Measurement> stock, List<Measurement> bellows) {

  /** The titles of the steps to which any round of either run gave another answer. */
  List<String> disagreements() {
    return IntStream.range(0, steps.size())
        .filter(
            step ->
                Stream.concat(rounds(stock, step), rounds(bellows, step))
                        .map(Measurement::answer)
                        .distinct()
                        .count()
                    > 1)
        .mapToObj(step -> steps.get(step).title())
        .toList();
  }

  List<String> table(Report recording) {
    Table table =
        new Table(1)
            .row("", "ns/row", "ns/row", "", "bytes/row", "bytes/row", "bytes/row saved,")
            .row("", "stock", "Bellows", "speed-up", "stock", "Bellows", "as recorded");
    for (int i = 0; i < steps.size(); i++) {
      Measurement before = fastest(stock, i);
      Measurement after = fastest(bellows, i);
      table.row(
          steps.get(i).title(),
          perRow(before.nanos()),
          perRow(after.nanos()),
          String.format(Locale.ROOT, "%.1fx", (double) before.nanos() / after.nanos()),
          perRow(before.bytes()),
          perRow(after.bytes()),
          saved(steps.get(i), recording));
    }
    return table.lines();
  }

  /** Steps that run the same expression each get an equal part of what it saved. */
  private String saved(Step step, Report recording) {
    var savings =
        recording.expressions().stream()
            .filter(step::holds)
            .flatMapToLong(
                expression -> {
                  long sharers = steps.stream().filter(other -> other.holds(expression)).count();
                  return expression.counts().bytes().total().stream().map(bytes -> bytes / sharers);
                })
            .summaryStatistics();
    return savings.getCount() == 0 ? "-" : perRow(savings.getSum() / Workload.ROUNDS);
  }

  private String perRow(long amount) {
    return Figures.count(Math.round((double) amount / lines));
  }

  private Measurement fastest(List<Measurement> run, int step) {
    return rounds(run, step).min(comparingLong(Measurement::nanos)).orElseThrow();
  }

  private Stream<Measurement> rounds(List<Measurement> run, int step) {
    return IntStream.range(0, Workload.ROUNDS).mapToObj(i -> run.get(i * steps.size() + step));
  }
}
