package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.ArrayContains;
import org.apache.spark.sql.catalyst.expressions.ArrayExists;
import org.apache.spark.sql.catalyst.expressions.ArrayFilter;
import org.apache.spark.sql.catalyst.expressions.ArrayForAll;
import org.apache.spark.sql.catalyst.expressions.ArrayTransform;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Plans a lambda that tests one subject against each rule of a constant array, as a list.
 *
 * <p>{@code filter(array('a+', 'b+', 'c+'), p -> s rlike p)} qualifies, and so does {@code
 * exists(rules, r -> lower(s) like concat('%', r.word, '%'))}. An array from a column does not, and
 * its lambda gets the guard for patterns that vary.
 *
 * <p>Spark's code behind the guard is the user's own lambda. So a sample also checks the conditions
 * that were made of it.
 */
final class LambdaPlanner {
  /** Each task plans its lambdas anew, and for more rules a small one would notice. */
  private static final int MOST_RULES = 1000;

  private final Expression root;
  private final Literal array;
  private final LambdaFunction lambda;

  private LambdaPlanner(Expression root, Literal array, LambdaFunction lambda) {
    this.root = root;
    this.array = array;
    this.lambda = lambda;
  }

  static @Nullable Plan plan(Expression root, ConditionReader reader, ListPlanner.Groups groups) {
    List<Expression> children = Scala.children(root);
    // In its legacy mode, exists is false and not NULL for a NULL subject.
    if (!(children.get(0) instanceof Literal array
            && array.value() instanceof ArrayData elements
            && elements.numElements() <= MOST_RULES
            && children.get(1) instanceof LambdaFunction lambda
            && Scala.children(lambda).size() == 2)
        || (root instanceof ArrayExists exists && !exists.followThreeValuedLogic())) {
      return null;
    }
    LambdaPlanner planner = new LambdaPlanner(root, array, lambda);
    Run run = planner.read(reader);
    return run == null ? null : planner.switchOn(run, groups);
  }

  /** The lambda's test for each element, or null unless all are conditions on one subject. */
  private @Nullable Run read(ConditionReader reader) {
    ArrayData elements = (ArrayData) array.value();
    List<Expression> tests = new ArrayList<>();
    for (int i = 0; i < elements.numElements(); i++) {
      Expression test = elements.isNullAt(i) ? null : testOf(elements.get(i, elementType()));
      if (test == null || ConditionReader.subjectsOf(test).isEmpty()) {
        return null;
      }
      tests.add(test);
    }
    Run run = tests.isEmpty() ? null : Run.at(tests, reader);
    return run != null
            && run.size() == tests.size()
            && run.paysForAPass()
            && readsOnly(run.subject())
        ? run
        : null;
  }

  /** The subject may have been made of an element, and then is none of the lambda's own parts. */
  private boolean readsOnly(Expression subject) {
    Expression rest =
        Substitution.of(
            lambda.function(),
            node ->
                node.equals(subject) || isElement(node)
                    ? new Literal(null, node.dataType())
                    : null);
    return !Scala.anyNode(
        rest, node -> !(node instanceof Literal) && Scala.children(node).isEmpty());
  }

  private boolean isElement(Expression node) {
    return node instanceof NamedLambdaVariable use
        && use.exprId().equals(((NamedLambdaVariable) Scala.children(lambda).get(1)).exprId());
  }

  /** Null if a constant in it throws, which is for Spark to do if a row gets that far. */
  private @Nullable Expression testOf(Object element) {

    Expression filled =
        Substitution.of(
            lambda.function(),
            node -> isElement(node) ? new Literal(element, elementType()) : null);
    try {
      return Substitution.of(
          filled, node -> node.foldable() ? new Literal(node.eval(null), node.dataType()) : null);
    } catch (Exception sparksError) {
      return null;
    }
  }

  private Plan switchOn(Run run, ListPlanner.Groups groups) {
    if (root instanceof ArrayExists || root instanceof ArrayForAll) {
      // Spark stops at the first rule that decides, and so does the one condition made of all.
      Condition whole =
          root instanceof ArrayExists
              ? new Condition.AnyOf(run.conditions())
              : new Condition.AllOf(run.conditions());
      Expression holds = Expressions.number(0);
      Expression stock = new If(root, holds, Expressions.number(1));
      return new Plan.Switch(
          groups.of(stock, run.subject(), new ConditionsSpec(List.of(whole), true)),
          index -> new EqualTo(index, holds),
          List.of());
    }
    return new Plan.Switch(
        groups.of(
            new ArrayTransform(array, lambda),
            run.subject(),
            new ConditionsSpec(run.conditions(), false)),
        this::byFlags,
        List.of());
  }

  /** The same function, with a lambda that looks its answers up. */
  private Expression byFlags(Expression flags) {
    Expression lookUp =
        Expressions.lambda(
            elementType(), (element, index) -> new GetArrayItem(flags, index, false));
    if (root instanceof ArrayFilter) {
      return new If(
          new ArrayContains(flags, new Literal(true, DataTypes.BooleanType)),
          new ArrayFilter(array, lookUp),
          new Literal(new GenericArrayData(new Object[0]), array.dataType()));
    }
    return new ArrayTransform(array, lookUp);
  }

  private DataType elementType() {
    return ((ArrayType) array.dataType()).elementType();
  }
}
