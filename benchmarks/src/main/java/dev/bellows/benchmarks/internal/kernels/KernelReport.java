package dev.bellows.benchmarks.internal.kernels;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One suite's cells as a table, and the speed-ups that follow from it. */
record KernelReport(List<Workload> workloads, List<Cell> cells) {
  String render() {
    List<Engine> engines =
        Arrays.stream(Engine.values())
            .filter(engine -> cells.stream().anyMatch(cell -> cell.engine() == engine))
            .toList();
    MarkdownTable table =
        new MarkdownTable("ns (bytes) per row", engines.stream().map(each -> each.label).toList());
    for (int line = 0; line < workloads.size(); line++) {
      table.row(workloads.get(line).name(), cells(line, engines));
    }
    List<String> means = new ArrayList<>();
    addMean(means, "Row over Spark", Engine.ROW, Engine.SPARK::equals);
    addMean(means, "Batch over Spark", Engine.BATCH, Engine.SPARK::equals);
    addMean(means, "Row over each line's fastest peer", Engine.ROW, Engine::isPeer);
    return means.isEmpty()
        ? table.toString()
        : table + "\nSpeed-ups, in geometric mean: " + String.join("; ", means) + ".\n";
  }

  private List<String> cells(int line, List<Engine> engines) {
    return engines.stream().map(engine -> cell(line, engine)).toList();
  }

  private String cell(int line, Engine engine) {
    List<Cell> found = on(line, engine::equals);
    if (found.isEmpty()) {
      return Cells.NONE;
    }
    Cell cell = found.get(0);
    boolean differs =
        on(line, Engine.SPARK::equals).stream()
            .anyMatch(spark -> spark.checksum() != cell.checksum());
    String shape =
        (cell.nanos() < 10 ? "%.1f" : "%,.0f") + " (%,.0f)" + (differs ? " differs" : "");
    return String.format(Locale.ROOT, shape, cell.nanos(), cell.bytes());
  }

  private void addMean(List<String> means, String name, Engine engine, Predicate<Engine> rivals) {
    String mean =
        Cells.meanSpeedUp(
            IntStream.range(0, workloads.size())
                .mapToDouble(line -> fastest(line, rivals) / fastest(line, engine::equals)));
    if (!mean.equals(Cells.NONE)) {
      means.add(name + " " + mean);
    }
  }

  private double fastest(int line, Predicate<Engine> engines) {
    return on(line, engines).stream().mapToDouble(Cell::nanos).min().orElse(Double.NaN);
  }

  private List<Cell> on(int line, Predicate<Engine> engines) {
    return cells.stream()
        .filter(cell -> cell.line() == line && engines.test(cell.engine()))
        .toList();
  }
}
