package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/**
 * A line for each workload: the times of its floor and of each side, the heap that stock and
 * Bellows allocate, and Bellows' speed-ups.
 *
 * @param corner the heading of the first column
 * @param floorHeading the heading of the column of floors
 * @param time a timing's time in the table's unit
 * @param heap a timing's allocation in {@code heapUnit}, given that timing and the floor's
 */
public record WorkloadTable(
    String corner,
    String floorHeading,
    ToDoubleFunction<Timing> time,
    String heapUnit,
    ToDoubleBiFunction<Timing, Timing> heap) {
  private static final List<Side> HEAP_SIDES = List.of(Side.STOCK, Side.BELLOWS);

  /** Each line begins with the workload's label, as code. */
  public <W extends Workload> String render(
      List<W> workloads, Function<W, String> label, Results results) {
    List<String> columns = new ArrayList<>(List.of(floorHeading));
    results.sides().forEach(side -> columns.add(side.label()));
    HEAP_SIDES.forEach(side -> columns.add(side.label() + ", " + heapUnit));
    columns.addAll(List.of("Warm", "First run"));
    MarkdownTable table = new MarkdownTable(corner, columns);
    workloads.forEach(each -> table.row(Cells.code(label.apply(each)), cells(each, results)));
    return table.toString();
  }

  private List<String> cells(Workload workload, Results results) {
    Work work = workload.work();
    Timing floor = results.timing(Side.FLOOR, work);
    List<String> cells = new ArrayList<>(List.of(Cells.whole(time.applyAsDouble(floor))));
    cells.addAll(results.cells(work, time));
    for (Side side : HEAP_SIDES) {
      cells.add(Cells.whole(heap.applyAsDouble(results.timing(side, work), floor)));
    }
    cells.add(Cells.speedUp(results.speedUp(Side.BELLOWS, work, Timing::warmMillis)));
    cells.add(Cells.speedUp(results.speedUp(Side.BELLOWS, work, Timing::firstNanos)));
    return cells;
  }
}
