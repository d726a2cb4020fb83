package dev.bellows.agent.internal.table;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.bellows.agent.internal.table.LineKey.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A line of the table. */
record TableLine(String expression, String route, Totals totals, @Nullable String reason) {
  private static final String KERNEL = "kernel";
  private static final String SPARK = "Spark";

  /**
   * Mismatches come first, and then the most rows.
   *
   * @param isShown whether the reader may see a session's text
   */
  static List<TableLine> of(Map<LineKey, Totals> ofAllSessions, Predicate<String> isShown) {
    Map<LineKey, Totals> figures = new LinkedHashMap<>();
    ofAllSessions.forEach(
        (key, totals) -> figures.merge(key.seenBy(isShown), totals, Totals::plus));
    Map<String, String> reroutes = new HashMap<>();
    Set<String> counted = new HashSet<>();
    for (LineKey key : figures.keySet()) {
      if (key.kind() == Kind.REROUTED) {
        reroutes.put(key.kernel(), key.reason());
      } else if (key.kind() == Kind.COUNTED || key.kind() == Kind.COUNTED_IN_SHADOW) {
        counted.add(key.kernel());
      }
    }
    List<TableLine> lines = new ArrayList<>();
    figures.forEach(
        (key, totals) -> {
          // A plan and a task may word one expression differently, so the kernel joins them.
          boolean superseded = key.kind() == Kind.ADMITTED && counted.contains(key.kernel());
          if (key.kind() != Kind.REROUTED && !superseded) {
            lines.add(of(key, totals, reroutes.get(key.kernel())));
          }
        });
    lines.sort(
        comparing((TableLine line) -> line.totals().mismatches() == 0)
            .thenComparingLong(line -> -line.totals().rows())
            .thenComparing(TableLine::expression));
    return lines;
  }

  private static TableLine of(LineKey key, Totals totals, @Nullable String reroute) {
    String text = key.expression();
    return switch (key.kind()) {
      case LEFT_TO_SPARK -> new TableLine(text, SPARK, totals, key.reason());
      case ADMITTED ->
          new TableLine(text, KERNEL, totals, "No JVM with the agent has met a row of it.");
      case COUNTED_IN_SHADOW -> new TableLine(text, "shadow", totals, reroute);
      case FORGOTTEN ->
          new TableLine("(others)", "any", totals, "The table has no room for older lines.");
      case OF_OTHER_SESSIONS ->
          new TableLine(
              "(other sessions)", "any", totals, "A session sees the text of its own queries.");
      case COUNTED, REROUTED ->
          totals.kernelRows() > 0
              ? new TableLine(text, KERNEL, totals, reroute)
              : new TableLine(
                  text,
                  SPARK,
                  totals,
                  requireNonNullElse(
                      reroute, "Admitted. Its rows were too few for a kernel, or were declined."));
    };
  }
}
