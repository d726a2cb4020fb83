package dev.bellows.agent.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.ObjectType;
import org.jspecify.annotations.Nullable;

/**
 * Holds a rebuilt CASE or chain against the one that the user wrote, before it meets a row.
 *
 * <p>A sample cannot do that: it compares the conditions' truth, and what is made of that truth
 * serves the kernel and Spark's code alike. So here each condition and outcome is replaced by a
 * column, and Spark evaluates both trees on rows in which one condition after another decides.
 */
final class RewriteCheck {
  /** Of a longer list, this many conditions are tried, as samples take some of the rows. */
  private static final int SAMPLED_CONDITIONS = 32;

  private static final DataType ANY = new ObjectType(Object.class);

  private final Expression root;

  private final IdentityHashMap<Expression, BoundReference> columns = new IdentityHashMap<>();
  private final List<Expression> conditions = new ArrayList<>();
  private final GenericInternalRow row;
  private final Expression original;

  /** A switch's, which goes into the row's last column. A rewrite has none. */
  private final @Nullable Expression index;

  private final Expression rebuilt;

  private RewriteCheck(Expression root, Plan plan) {
    this.root = root;

    findParts();
    row = new GenericInternalRow(columns.size() + 1);
    // An outcome's value is the outcome itself, so that any two differ.
    columns.forEach((part, column) -> row.update(column.ordinal(), part));
    original = onColumns(root);
    if (plan instanceof Plan.Switch list) {
      index = onColumns(list.index().root());
      rebuilt =
          onColumns(
              list.result().apply(new BoundReference(columns.size(), DataTypes.IntegerType, true)));
    } else {
      index = null;
      rebuilt = onColumns(((Plan.Rewrite) plan).expression());
    }
  }

  /**
   * @param plan a switch or a rewrite
   * @param whole whether to try each condition, however many there are
   */
  static boolean passes(Expression root, Plan plan, boolean whole) {
    RewriteCheck check = new RewriteCheck(root, plan);
    int count = check.conditions.size();
    int step = whole ? 1 : 1 + (count - 1) / SAMPLED_CONDITIONS;
    for (int first = ThreadLocalRandom.current().nextInt(step); first < count; first += step) {
      if (!check.agreesWhereFirstToDecideIs(first)) {
        return false;
      }
    }
    return check.agreesWhereFirstToDecideIs(count) && check.agreesOnNull();
  }

  private void findParts() {
    if (root instanceof CaseWhen branches) {
      conditions.addAll(Expressions.conditionsOf(branches));
      // A constant outcome stays, since it may be looked up in a table.
      Scala.children(root).stream()
          .filter(part -> !(part instanceof Literal))
          .forEach(this::addColumn);
    } else {
      addOperands(root);
    }
    conditions.forEach(this::addColumn);
  }

  private void addOperands(Expression link) {
    if (link.getClass() == root.getClass()) {
      Scala.children(link).forEach(this::addOperands);
    } else {
      conditions.add(link);
    }
  }

  private void addColumn(Expression part) {
    columns.putIfAbsent(part, new BoundReference(columns.size(), ANY, true));
  }

  private Expression onColumns(Expression expression) {
    Expression copy = Substitution.of(expression, columns::get);
    Scala.forEachNode(copy, ListPlanner::leaveAsItIs);
    return copy;
  }

  /** In a CASE the later conditions hold too, since their order matters. */
  private boolean agreesWhereFirstToDecideIs(int first) {
    for (int i = 0; i < conditions.size(); i++) {
      boolean decides = i == first || (i > first && root instanceof CaseWhen);
      set(conditions.get(i), decides != (root instanceof And));
    }
    return agreesAt(index == null ? null : index.eval(row));
  }

  /** A switch's index is NULL where its subject is. */
  private boolean agreesOnNull() {
    conditions.forEach(condition -> set(condition, null));
    return agreesAt(null);
  }

  private boolean agreesAt(@Nullable Object indexValue) {
    row.update(columns.size(), indexValue);
    return Objects.equals(rebuilt.eval(row), original.eval(row));
  }

  private void set(Expression condition, @Nullable Boolean truth) {
    row.update(requireNonNull(columns.get(condition)).ordinal(), truth);
  }
}
