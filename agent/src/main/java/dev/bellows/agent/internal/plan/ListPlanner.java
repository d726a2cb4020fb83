package dev.bellows.agent.internal.plan;

import static java.util.Comparator.comparingInt;

import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.LessThan;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Plans a CASE, or a chain of OR or of AND, whose conditions ask one subject about many patterns.
 *
 * <p>Each {@link Run} of them becomes one guard. Whatever stands between two runs, such as a
 * pattern that no kernel takes, keeps its place. So Spark evaluates it on just the rows on which it
 * would have, and it raises the same errors.
 */
final class ListPlanner {
  /** On the nodes of a rewrite that only join its parts, so that they are not rewritten again. */
  private static final TreeNodeTag<Boolean> JOINT = new TreeNodeTag<>("bellowsJoint");

  /** Each nests the rest of its CASE deeper, and Spark generates code by recursion. */
  private static final int MOST_RUNS_IN_A_CASE = 12;

  /** For fewer, the guard and the look-up take more bytes of a method than Spark's code does. */
  private static final int FEWEST_BRANCHES = 4;

  private record Placed(int start, Run run) {
    int end() {
      return start + run.size();
    }
  }

  /** Makes the group for a list, given Spark's own expression for its result. */
  interface Groups {
    Group of(Expression stock, Expression subject, ConditionsSpec spec);
  }

  private final ConditionReader reader;
  private final Predicate<Expression> opaque;
  private final Groups groups;

  ListPlanner(ConditionReader reader, Predicate<Expression> opaque, Groups groups) {
    this.reader = reader;
    this.opaque = opaque;
    this.groups = groups;
  }

  static boolean plans(Expression root) {
    return root instanceof CaseWhen || root instanceof Or || root instanceof And;
  }

  @Nullable Plan plan(Expression root) {
    if (root.getTagValue(JOINT).isDefined()) {
      return null;
    }
    return root instanceof CaseWhen branches ? planCase(branches) : planChain(root);
  }

  /**
   * Joins each run that pays for a pass into one operand. Returns the same list if there is none.
   */
  List<Expression> joinRuns(List<Expression> operands, BinaryOperator<Expression> join) {
    List<Expression> parts = new ArrayList<>();
    int at = 0;
    for (Placed placed : payingRuns(operands, 2)) {
      parts.addAll(operands.subList(at, placed.start()));
      parts.add(Expressions.balanced(placed.run().expressions(), join));
      at = placed.end();
    }
    parts.addAll(operands.subList(at, operands.size()));
    return parts.size() == operands.size() ? operands : parts;
  }

  private List<Placed> payingRuns(List<Expression> expressions, int fewest) {
    List<Placed> runs = new ArrayList<>();
    for (int at = 0; at < expressions.size(); ) {
      Run run = Run.at(expressions.subList(at, expressions.size()), reader);
      if (run.size() >= fewest && run.paysForAPass()) {
        runs.add(new Placed(at, run));
      }
      at += Math.max(1, run.size());
    }
    return runs;
  }

  private @Nullable Plan planChain(Expression root) {
    BinaryOperator<Expression> join = root instanceof Or ? Or::new : And::new;
    List<Expression> operands = reader.chainOf(root);
    Run first = Run.at(operands, reader);
    if (first.size() == operands.size()) {
      return first.paysForAPass() ? chainSwitch(first, root instanceof Or) : null;
    }
    List<Expression> parts = joinRuns(operands, join);
    return parts.size() == operands.size()
        ? null
        : rewrite(Expressions.balanced(parts, (left, right) -> joint(join.apply(left, right))));
  }

  /** An OR is true if it has a true operand, and an AND if it has no false one. */
  private Plan chainSwitch(Run run, boolean or) {
    Expression none = Expressions.number(run.size());
    if (or) {
      return new Plan.Switch(indexOfFirst(run), index -> new LessThan(index, none), List.of());
    }
    Run negated =
        new Run(
            run.subject(),
            run.expressions().stream().<Expression>map(Not::new).toList(),
            run.conditions().stream().map(Condition::negated).toList());
    return new Plan.Switch(indexOfFirst(negated), index -> new EqualTo(index, none), List.of());
  }

  private @Nullable Plan planCase(CaseWhen root) {

    List<Expression> children = Scala.children(root);
    List<Expression> conditions = Expressions.conditionsOf(root);
    int count = conditions.size();
    List<Expression> values =
        IntStream.range(0, count).mapToObj(i -> children.get(2 * i + 1)).toList();
    Expression otherwise =
        children.size() % 2 == 1 ? children.get(2 * count) : new Literal(null, root.dataType());
    List<Placed> runs = payingRuns(conditions, FEWEST_BRANCHES);
    if (runs.isEmpty()) {
      return null;
    } else if (runs.get(0).run().size() == count) {
      List<Expression> outcomes = Stream.concat(values.stream(), Stream.of(otherwise)).toList();
      return new Plan.Switch(
          indexOfFirst(runs.get(0).run()), index -> pick(index, outcomes), outcomes);
    }

    // Each part becomes a CASE of its own, in the ELSE of the part before it.
    Expression rest = otherwise;
    int end = count;
    for (Placed placed : longestFromTheLast(runs)) {
      if (placed.end() < end) {
        rest =
            joint(
                Expressions.caseWhen(
                    conditions.subList(placed.end(), end),
                    values.subList(placed.end(), end),
                    rest));
      }
      end = placed.start();
      rest =
          Expressions.caseWhen(placed.run().expressions(), values.subList(end, placed.end()), rest);
    }
    return rewrite(
        end == 0
            ? rest
            : joint(
                Expressions.caseWhen(conditions.subList(0, end), values.subList(0, end), rest)));
  }

  private static List<Placed> longestFromTheLast(List<Placed> runs) {
    return runs.stream()
        .sorted(comparingInt(placed -> -placed.run().size()))
        .limit(MOST_RUNS_IN_A_CASE)
        .sorted(comparingInt(placed -> -placed.start()))
        .toList();
  }

  /** The outcome at an index, and the last one for NULL. Constants are looked up in a table. */
  private static Expression pick(Expression index, List<Expression> outcomes) {
    int last = outcomes.size() - 1;
    DataType type = outcomes.get(0).dataType();
    List<Expression> values = outcomes.subList(0, last);
    if (!values.stream()
        .allMatch(value -> value instanceof Literal && value.dataType().equals(type))) {
      return bisect(index, outcomes, 0, outcomes.size());
    }
    Object[] constants = values.stream().map(value -> ((Literal) value).value()).toArray();
    Expression table = new Literal(new GenericArrayData(constants), new ArrayType(type, true));
    return new If(
        new LessThan(index, Expressions.number(last)),
        new GetArrayItem(table, index, false),
        outcomes.get(last));
  }

  private static Expression bisect(Expression index, List<Expression> outcomes, int from, int to) {
    int middle = (from + to) / 2;
    return middle == from
        ? outcomes.get(from)
        : new If(
            new LessThan(index, Expressions.number(middle)),
            bisect(index, outcomes, from, middle),
            bisect(index, outcomes, middle, to));
  }

  private Group indexOfFirst(Run run) {
    List<Expression> indexes =
        IntStream.range(0, run.size()).mapToObj(Expressions::number).toList();
    Expression stock =
        Expressions.caseWhen(run.expressions(), indexes, Expressions.number(run.size()));
    return groups.of(stock, run.subject(), new ConditionsSpec(run.conditions(), true));
  }

  /**
   * Returns null if a new node happens to equal an opaque one. Spark would take that one's
   * variable, which it passes only to the methods of expressions that have held it from the start.
   */
  private @Nullable Plan rewrite(Expression expression) {
    return hasNewOpaqueNode(expression) ? null : new Plan.Rewrite(expression);
  }

  private boolean hasNewOpaqueNode(Expression node) {
    return plans(node)
        && (opaque.test(node) || Scala.children(node).stream().anyMatch(this::hasNewOpaqueNode));
  }

  /** Keeps the planner from a node that no query runs. */
  static void leaveAsItIs(Expression node) {
    if (plans(node)) {
      node.setTagValue(JOINT, true);
    }
  }

  private static Expression joint(Expression node) {
    node.setTagValue(JOINT, true);
    return node;
  }
}
