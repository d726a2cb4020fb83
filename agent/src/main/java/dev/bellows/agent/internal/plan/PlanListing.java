package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.WrittenCalls;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.reader.PlannedReads;
import dev.bellows.agent.internal.reader.PlannedReads.Read;
import dev.bellows.agent.internal.reader.UsedColumns;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.counts.CallText;
import dev.bellows.agent.internal.runtime.evaluator.SharingKey;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.expressions.ToTimestamp;
import org.apache.spark.sql.catalyst.plans.QueryPlan;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.jspecify.annotations.Nullable;

/**
 * Lists the calls and readers of a plan, its subqueries, its cached tables and a command's query.
 */
public final class PlanListing {
  /**
   * What the agent makes of one call.
   *
   * @param sharers how many calls its work on a row serves, itself included
   */
  public record Line(
      String text,
      Label label,
      KernelSpec<?> spec,
      Author author,
      Decision decision,
      int sharers) {}

  private final Stage stage;
  private final Deque<Object> open = new ArrayDeque<>();
  private final List<Group> groups = new ArrayList<>();

  private final List<Read> reads = new ArrayList<>();
  private final UsedColumns usedColumns = new UsedColumns();
  private final Set<Group> listedFlags = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Those of the operator whose expressions are being walked. */
  private @Nullable Flags flags;

  private PlanListing(Stage stage) {
    this.stage = stage;
  }

  public static List<Line> of(QueryPlan<?> plan, Stage stage) {
    PlanListing listing = new PlanListing(stage);
    listing.walk(plan);
    return listing.lines();
  }

  private void walk(Object plan) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    open.push(plan);
    while (!open.isEmpty()) {
      Object node = open.pop();
      if (seen.add(node)) {
        reads.addAll(PlannedReads.of(node, usedColumns.visit(node)));
        List<?> parts =
            node instanceof Expression expression ? visit(expression) : visitOperator(node);
        for (int i = parts.size() - 1; i >= 0; i--) {
          open.push(parts.get(i));
        }
      }
    }
  }

  private List<Object> visitOperator(Object operator) {
    if (operator instanceof AdaptiveSparkPlanExec adaptive) {
      return List.of(adaptive.inputPlan());
    }
    List<Object> parts = new ArrayList<>();
    if (operator instanceof QueryPlan) {
      flags = stage.flagsIn(Operators.alwaysEvaluatedBy(operator), PlanListing::idOf);
      parts.addAll(Operators.expressionsOf(operator));
      parts.addAll(Scala.list(Scala.call(operator, "innerChildren")));
    }
    parts.addAll(Scala.list(Scala.call(operator, "children")));
    return parts;
  }

  /** Notes the expression's group, and returns what is left to walk. */
  private List<Expression> visit(Expression expression) {
    if (expression instanceof RuntimeReplaceable replaceable) {
      return List.of(replaceable.replacement());
    }
    Expression parse = WrittenCalls.parseForDate(expression);
    if (parse != null) {
      return List.of(WrittenCalls.markForDate(parse.clone()));
    }
    List<Expression> children = Scala.children(expression);
    Flags.Flag flag =
        flags == null ? null : flags.find(expression, node -> false, PlanListing::idOf);
    if (flag != null && flag.group().isGuarded()) {
      if (listedFlags.add(flag.group())) {
        groups.add(flag.group());
      }
      return List.of();
    }
    // Reading a format fixes its parser policy, which Spark leaves open until the query runs.
    Expression read = expression instanceof ToTimestamp ? expression.clone() : expression;
    Plan plan = awaitsFolding(expression, children) ? null : stage.planAt(read);
    if (plan instanceof Plan.Rewrite rewrite) {
      return List.of(rewrite.expression());
    } else if (plan instanceof Plan.Switch list) {
      groups.add(list.index());
      return Stream.concat(list.index().operands().stream(), list.outcomes().stream()).toList();
    } else if (plan instanceof Group group) {
      groups.add(group);
      return group.isGuarded() ? group.operands() : children;
    }
    return children;
  }

  private static @Nullable Object idOf(Expression node) {
    return node instanceof Attribute column ? column.exprId() : null;
  }

  private List<Line> lines() {
    Map<SharingKey, List<KernelSpec<?>>> sharers = new HashMap<>();
    for (Group group : groups) {
      SharingKey key = sharingKeyOf(group);
      if (key != null) {
        sharers.computeIfAbsent(key, unused -> new ArrayList<>()).add(group.spec());
      }
    }
    sharers.entrySet().removeIf(entry -> entry.getKey().wholeFor(entry.getValue()) == null);

    List<Line> lines = new ArrayList<>();
    for (Group group : groups) {
      Redaction redaction = group.author().redaction();
      if (group.spec() instanceof ConditionsSpec list) {
        String subject = group.text();
        List<Call> calls = list.calls();
        calls.forEach(
            call ->
                lines.add(
                    new Line(
                        CallText.of(call, subject, redaction),
                        Label.of(call, redaction),
                        list,
                        group.author(),
                        group.decision(),
                        calls.size())));
      } else {
        List<KernelSpec<?>> sharing = sharers.get(sharingKeyOf(group));
        lines.add(
            new Line(
                group.text(),
                Label.of(group.spec(), redaction),
                group.spec(),
                group.author(),
                group.decision(),
                sharing == null ? 1 : sharing.size()));
      }
    }
    reads.forEach(read -> lines.add(lineOf(read)));
    return lines;
  }

  private Line lineOf(Read read) {
    Author author = stage.author();
    return new Line(
        read.reader().describe(read.asked(), author.redaction()),
        Label.of(read.spec(), author.redaction()),
        read.spec(),
        author,
        stage.decide(read.spec(), author),
        1);
  }

  private static @Nullable SharingKey sharingKeyOf(Group group) {
    return group.decision() instanceof Decision.Guarded guarded && guarded.kernel().isExact()
        ? SharingKey.of(group.spec(), group.subjectKey())
        : null;
  }

  /**
   * Some commands hold their query as it is before optimization. A constant there may not be a
   * literal yet, so a verdict on it would not be the one that counts.
   */
  private static boolean awaitsFolding(Expression expression, List<Expression> children) {
    return expression.foldable()
        || children.stream()
            .skip(1)
            .anyMatch(child -> !(child instanceof Literal) && child.foldable());
  }
}
