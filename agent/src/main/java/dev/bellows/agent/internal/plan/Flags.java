package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.ConditionalExpression;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.aggregate.AggregateExpression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that an operator evaluates on one column of each row, such as a projection's
 * flags. Where there are many, one pass answers them all.
 */
public final class Flags {
  /** Fewer are quicker one by one, with a memo each. */
  private static final int FEWEST = 5;

  /** One condition of a group whose result has the truth of each. */
  public record Flag(Group group, int index, Expression subject) {}

  private final Stage stage;

  private final Map<Object, Gathered> bySubject = new HashMap<>();

  Flags(Stage stage, List<Expression> expressions, Function<Expression, @Nullable Object> columns) {
    this.stage = stage;

    ConditionReader reader = stage.conditionReader(node -> false);
    Deque<Expression> pending = new ArrayDeque<>(expressions);
    while (!pending.isEmpty()) {
      Expression node = pending.pop();
      if (!gather(node, reader, columns)) {
        List<Expression> next = alwaysEvaluatedBelow(node);
        for (int i = next.size() - 1; i >= 0; i--) {
          pending.push(next.get(i));
        }
      }
    }
    bySubject
        .values()
        .removeIf(gathered -> gathered.indexes.size() < FEWEST || !gathered.run().paysForAPass());
  }

  /**
   * Returns null unless the expression is one of the flags.
   *
   * @param columns gives a column, bound or not, the name that it had when the flags were gathered
   */
  public @Nullable Flag find(
      Expression expression,
      Predicate<Expression> opaque,
      Function<Expression, @Nullable Object> columns) {
    if (bySubject.isEmpty() || !canBeAFlag(expression)) {
      return null;
    }
    for (Expression subject : ConditionReader.subjectsOf(expression)) {
      Gathered gathered = bySubject.get(keyOf(subject, columns));
      Integer index =
          gathered == null
              ? null
              : gathered.indexes.get(stage.conditionReader(opaque).read(expression, subject));
      if (gathered != null && index != null) {
        return new Flag(gathered.group(), index, subject);
      }
    }
    return null;
  }

  /** A condition on {@code lower(s)} is gathered under both subjects that it can be read with. */
  private boolean gather(
      Expression node, ConditionReader reader, Function<Expression, @Nullable Object> columns) {
    boolean found = false;
    for (Expression subject :
        canBeAFlag(node) ? ConditionReader.subjectsOf(node) : List.<Expression>of()) {
      Object key = keyOf(subject, columns);
      Condition condition = key == null ? null : reader.read(node, subject);
      if (key != null && condition != null) {
        bySubject
            .computeIfAbsent(key, unused -> new Gathered(subject))
            .add(node, subject, condition);
        found = true;
      }
    }
    return found;
  }

  private static @Nullable Object keyOf(
      Expression subject, Function<Expression, @Nullable Object> columns) {
    if (StockCopy.isStandIn(subject)) {
      return null;
    }
    Expression string = Run.isMapped(subject) ? Scala.children(subject).get(0) : subject;
    Object column = columns.apply(string);
    return column == null ? null : List.of(column, Run.isMapped(subject) ? subject.getClass() : "");
  }

  /** Only an instrumented expression can be given a flag's code. */
  private static boolean canBeAFlag(Expression node) {
    return !(node instanceof CaseWhen) && Bindings.of(node) != null;
  }

  /** Lists are left out, since they are planned whole. */
  private static List<Expression> alwaysEvaluatedBelow(Expression node) {
    List<Expression> children = Scala.children(node);
    if (node instanceof AggregateExpression aggregate && aggregate.filter().isDefined()) {
      return List.of(aggregate.filter().get());
    }
    if (node instanceof CodegenFallback
        || node instanceof And
        || node instanceof Or
        || (node instanceof CaseWhen && children.size() > 3)) {
      return List.of();
    }
    return node instanceof ConditionalExpression && !children.isEmpty()
        ? children.subList(0, 1)
        : children;
  }

  private final class Gathered {
    final Expression subject;
    final List<Expression> expressions = new ArrayList<>();
    final Map<@Nullable Condition, Integer> indexes = new LinkedHashMap<>();
    @Nullable Group group;

    Gathered(Expression subject) {
      this.subject = subject;
    }

    /**
     * @param spelling the subject as this expression has it: in another case, say, or under an
     *     alias
     */
    void add(Expression expression, Expression spelling, Condition condition) {
      if (indexes.putIfAbsent(condition, expressions.size()) == null) {
        expressions.add(
            spelling.equals(subject)
                ? expression
                : Substitution.of(expression, node -> node.equals(spelling) ? subject : null));
      }
    }

    Run run() {
      return new Run(subject, expressions, List.copyOf(indexes.keySet()));
    }

    Group group() {
      if (group == null) {
        group =
            stage.listGroup(
                Expressions.array(expressions),
                subject,
                new ConditionsSpec(run().conditions(), false));
      }
      return group;
    }
  }
}
