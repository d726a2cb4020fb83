package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The geometric means of each group's speed-ups over stock Spark. A mean leaves out what its side
 * fails on or does not run.
 *
 * @param corner the heading of the first column
 * @param floorHeading the heading of the column of floors
 */
public record GroupTable(String corner, String floorHeading, Results results) {
  /** Gives a line to each group, under its title, and one to all if there are several. */
  public <W extends Workload> String render(List<W> workloads, Function<W, String> title) {
    Map<String, ToDoubleFunction<Workload>> columns = columns();
    MarkdownTable table = new MarkdownTable(corner, List.copyOf(columns.keySet()));
    Map<String, List<W>> groups = Workload.byGroup(workloads);
    for (List<W> group : groups.values()) {
      table.row(title.apply(group.get(0)), means(group, columns));
    }
    if (groups.size() > 1) {
      table.row("All " + workloads.size(), means(workloads, columns));
    }
    return "Speed-ups over stock Spark, in geometric mean:\n\n" + table + leadOverPeers(workloads);
  }

  private Map<String, ToDoubleFunction<Workload>> columns() {
    Map<String, ToDoubleFunction<Workload>> columns = new LinkedHashMap<>();
    columns.put("Bellows", each -> warm(Side.BELLOWS, each));
    columns.put(
        "Bellows, first run",
        each -> results.speedUp(Side.BELLOWS, each.work(), Timing::firstNanos));
    peers().forEach(side -> columns.put(side.label(), each -> warm(side, each)));
    columns.put(floorHeading, each -> warm(Side.FLOOR, each));
    return columns;
  }

  private static List<String> means(
      List<? extends Workload> workloads, Map<String, ToDoubleFunction<Workload>> columns) {
    return columns.values().stream()
        .map(ratio -> Cells.meanSpeedUp(workloads.stream().mapToDouble(ratio)))
        .toList();
  }

  private String leadOverPeers(List<? extends Workload> workloads) {
    List<String> leads = new ArrayList<>();
    for (Side peer : peers()) {
      List<? extends Workload> run =
          workloads.stream().filter(each -> !Double.isNaN(warm(peer, each))).toList();
      String lead =
          Cells.meanSpeedUp(
              run.stream().mapToDouble(each -> warm(Side.BELLOWS, each) / warm(peer, each)));
      String count = run.size() < workloads.size() ? " on the " + run.size() + " that it runs" : "";
      leads.add("over " + peer.label() + " " + lead + count);
    }
    return leads.isEmpty()
        ? ""
        : "\nBellows' speed-up, in geometric mean: " + String.join("; ", leads) + ".\n";
  }

  private double warm(Side side, Workload workload) {
    return results.speedUp(side, workload.work(), Timing::warmMillis);
  }

  private List<Side> peers() {
    return results.sides().stream().filter(Side::isPeer).toList();
  }
}
