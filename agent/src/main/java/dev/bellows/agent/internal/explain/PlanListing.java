package dev.bellows.agent.internal.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.bellows.agent.internal.plan.Flags;
import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Operators;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.plan.adapter.WrittenCalls;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.Decision;
import dev.bellows.agent.internal.runtime.counts.ShownCall;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.SharedWork;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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
final class PlanListing {

  private final Stage stage;
  private final Deque<Object> open = new ArrayDeque<>();
  private final List<Group> groups = new ArrayList<>();

  private final List<Reading> reads = new ArrayList<>();
  private final UsedColumns usedColumns = new UsedColumns();
  private final Set<Group> listedFlags = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Those of the operator whose expressions are being walked. */
  private @Nullable Flags flags;

  private PlanListing(Stage stage) {
    this.stage = stage;
  }

  static List<Entry> of(QueryPlan<?> plan, Stage stage) {
    PlanListing listing = new PlanListing(stage);
    listing.walk(plan);
    return listing.entries();
  }

  private void walk(Object plan) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    open.push(plan);
    while (!open.isEmpty()) {
      Object node = open.pop();
      if (seen.add(node)) {
        reads.addAll(new PlannedReads(stage).of(node, usedColumns.visit(node)));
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

  private List<Entry> entries() {
    Map<Object, List<Spec>> sharers =
        groups.stream()
            .filter(PlanListing::mayShare)
            .collect(
                groupingBy(
                    PlanListing::sharingKeyOf,
                    Collectors.mapping(Group::spec, Collectors.toList())));
    List<Entry> entries = new ArrayList<>();
    for (Group group : groups) {
      List<ShownCall> calls = ShownCall.of(group.spec(), group.text(), group.author());
      List<Spec> specs =
          mayShare(group) ? requireNonNull(sharers.get(sharingKeyOf(group))) : List.of();
      SharedWork work = group.spec().sharedWork();
      int count = work != null && work.cutFor(specs) != null ? specs.size() : calls.size();
      calls.forEach(
          call -> entries.add(new Entry(call.text(), group.spec(), group.decision(), count)));
    }
    Author author = stage.author();
    for (Reading read : reads) {
      entries.add(
          new Entry(
              read.text(author.redaction()),
              read.spec(),
              stage.decide(read.spec(), read.binding(), author),
              1));
    }
    return entries;
  }

  private static boolean mayShare(Group group) {
    return group.spec().sharedWork() != null
        && group.decision() instanceof Decision.Guarded guarded
        && guarded.kernel().isExact();
  }

  private static Object sharingKeyOf(Group group) {
    return Arrays.asList(group.spec().sharedWork(), group.subjectKey());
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
