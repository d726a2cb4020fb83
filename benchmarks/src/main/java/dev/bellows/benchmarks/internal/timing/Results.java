package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.markdown.Cells;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;

/** The runs of all sides, and whether they agree. */
public final class Results {
  private final Map<Side, List<Run>> runs = new EnumMap<>(Side.class);
  private final Set<String> mismatches = new LinkedHashSet<>();

  public void add(Side side, Run run) {
    runs.computeIfAbsent(side, unused -> new ArrayList<>()).add(run);
  }

  /**
   * Notes that the agent found a kernel wrong. The answer may not show it, as Spark's then counts.
   */
  void addMismatch(String expression) {
    mismatches.add(expression);
  }

  /** The sides that ran, but for the floor. */
  public List<Side> sides() {
    return runs.keySet().stream().filter(side -> side != Side.FLOOR).toList();
  }

  public Timing timing(Side side, Work work) {
    return timing(side, work.name());
  }

  private Timing timing(Side side, String work) {
    return new Timing(runsOf(side).stream().filter(run -> run.work().equals(work)).toList());
  }

  private List<Run> runsOf(Side side) {
    return runs.getOrDefault(side, List.of());
  }

  /** Stock's figure over the side's. */
  public double speedUp(Side side, Work work, ToDoubleFunction<Timing> figure) {
    return figure.applyAsDouble(timing(Side.STOCK, work))
        / figure.applyAsDouble(timing(side, work));
  }

  /** A cell with the figure for each of {@link #sides}, marked where the answer is not stock's. */
  public List<String> cells(Work work, ToDoubleFunction<Timing> figure) {
    List<String> cells = new ArrayList<>();
    for (Side side : sides()) {
      Timing timing = timing(side, work);
      String mark = differs(side, work.name()) ? " differs" : "";
      cells.add(
          timing.error().isPresent() ? "fails" : Cells.whole(figure.applyAsDouble(timing)) + mark);
    }
    return cells;
  }

  /** What voids the figures, a sentence each. A peer's answers and failures are only marked. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    for (Side side : List.of(Side.STOCK, Side.BELLOWS, Side.FLOOR)) {
      for (String work : runsOf(side).stream().map(Run::work).distinct().toList()) {
        Timing timing = timing(side, work);
        timing
            .error()
            .ifPresent(error -> problems.add(work + ": " + side.label() + " fails with " + error));
        if (differs(side, work)) {
          String stock =
              side == Side.BELLOWS ? ", but stock Spark " + answers(Side.STOCK, work) : "";
          problems.add(work + ": " + side.label() + " answers " + answers(side, work) + stock);
        }
      }
    }
    mismatches.forEach(what -> problems.add("the agent recorded a mismatch in " + what));
    return problems;
  }

  /** Whether the side's runs disagree among themselves or with all of stock's. */
  private boolean differs(Side side, String work) {
    Set<String> own = timing(side, work).answers();
    Set<String> stock = timing(Side.STOCK, work).answers();
    return own.size() > 1 || (side.runsStocksSql() && !stock.isEmpty() && !stock.containsAll(own));
  }

  private String answers(Side side, String work) {
    return String.join(" and ", new TreeSet<>(timing(side, work).answers()));
  }
}
