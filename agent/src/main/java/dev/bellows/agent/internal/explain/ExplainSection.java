package dev.bellows.agent.internal.explain;

import static java.util.Comparator.comparing;

import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.text.internal.Figures;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.internal.SQLConf;

/** Lists the planned route of each expression that Bellows knows, fallbacks first. */
public final class ExplainSection {
  private static final int MOST_ENTRIES = 25;
  private static final Set<String> CALLERS_FOR_THE_UI =
      Set.of(
          "org.apache.spark.sql.execution.SQLExecution$",
          "org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec");

  private ExplainSection() {}

  /** Spark's text, followed by the section if it has anything to say. */
  public static String appendTo(String text, QueryExecution query, Planner planner) {
    SparkSession session = (SparkSession) Scala.call(query, "sparkSession");
    List<Entry> calls =
        SQLConf.withExistingConf(
            session.sessionState().conf(),
            () -> callsOf(query, planner.newStage(() -> Author.of(session))));
    return calls.isEmpty() ? text : text.stripTrailing() + "\n\n" + section(calls);
  }

  /** Spark explains every query for its UI, however small. No kernel is built for that. */
  private static boolean isForTheUi() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .filter(
                        name ->
                            name.startsWith("org.apache.spark.")
                                && !name.equals(QueryExecution.class.getName()))
                    .findFirst())
        .filter(CALLERS_FOR_THE_UI::contains)
        .isPresent();
  }

  /** A stream has an optimized plan only once it is started. */
  private static LogicalPlan planOf(QueryExecution query) {
    boolean unstarted = query.getClass() == QueryExecution.class && query.analyzed().isStreaming();
    return unstarted ? query.analyzed() : query.optimizedPlan();
  }

  private static List<Entry> callsOf(QueryExecution query, Stage stage) {
    Set<List<Object>> seen = new HashSet<>();
    return PlanListing.of(planOf(query), stage).stream()
        .filter(call -> !call.decision().isIdle())
        .filter(call -> seen.add(List.of(call.text(), call.decision().reason(), call.sharers())))
        .sorted(comparing(Entry::isGuarded))
        .toList();
  }

  /** Only the entries that are shown are worked out. */
  private static String section(List<Entry> calls) {
    boolean builds = !isForTheUi();
    List<String> lines = new ArrayList<>(List.of("== Bellows =="));
    calls.stream().limit(MOST_ENTRIES).forEach(call -> lines.addAll(call.lines(builds)));
    if (calls.size() > MOST_ENTRIES) {
      long guarded = calls.stream().skip(MOST_ENTRIES).filter(Entry::isGuarded).count();
      lines.add(
          "... and %s more: %s on kernels, %s on Spark"
              .formatted(
                  Figures.count(calls.size() - MOST_ENTRIES),
                  Figures.count(guarded),
                  Figures.count(calls.size() - MOST_ENTRIES - guarded)));
    }
    return String.join("\n", lines) + "\n";
  }
}
