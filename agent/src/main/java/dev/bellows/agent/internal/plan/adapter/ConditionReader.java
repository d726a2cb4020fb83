package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.regex.set.Condition.Place;
import dev.bellows.kernels.internal.spec.LikeListSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.BinaryExpression;
import org.apache.spark.sql.catalyst.expressions.Contains;
import org.apache.spark.sql.catalyst.expressions.EndsWith;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GreaterThanOrEqual;
import org.apache.spark.sql.catalyst.expressions.Length;
import org.apache.spark.sql.catalyst.expressions.Like;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.MultiLikeBase;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.StartsWith;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Reads Spark's tests of a string against constants, and their ANDs, ORs and NOTs, as conditions.
 */
public final class ConditionReader {
  private final Predicate<Call> admitted;
  private final Predicate<Expression> opaque;

  /**
   * @param admitted whether a call may run in a list
   * @param opaque whether Spark has an expression's value at hand, so that its inside is out of
   *     reach
   */
  public ConditionReader(Predicate<Call> admitted, Predicate<Expression> opaque) {
    this.admitted = admitted;
    this.opaque = opaque;
  }

  /**
   * The subjects that an expression could be a condition on: the string of its first test, and
   * before that {@code s} if it is {@code lower(s)}.
   */
  public static List<Expression> subjectsOf(Expression expression) {
    Expression test = expression;
    while (test instanceof Not || test instanceof And || test instanceof Or) {
      test = test instanceof Not not ? not.child() : ((BinaryExpression) test).left();
    }
    Expression string = stringOf(test);
    if (string == null || !string.deterministic() || string.foldable()) {
      return List.of();
    }
    Expression unlowered = unlowered(string);
    return unlowered == null ? List.of(string) : List.of(unlowered, string);
  }

  /** The {@code s} of {@code lower(s)}, which a condition can read in its place; or else null. */
  public static @Nullable Expression unlowered(@Nullable Expression string) {
    return string instanceof Lower lower ? lower.child() : null;
  }

  /** The operands of a chain of ANDs or of ORs, in order. An opaque link is an operand. */
  public List<Expression> chainOf(Expression root) {
    List<Expression> operands = new ArrayList<>();
    Deque<Expression> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Expression node = pending.pop();
      if (node.getClass() == root.getClass() && (node == root || !opaque.test(node))) {
        pending.push(((BinaryExpression) node).right());
        pending.push(((BinaryExpression) node).left());
      } else {
        operands.add(node);
      }
    }
    return operands;
  }

  /** Returns null unless all of the expression is an admitted condition on this subject. */
  public @Nullable Condition read(Expression expression, Expression subject) {
    if (opaque.test(expression)) {
      return null;
    } else if (expression instanceof Not not) {
      Condition inner = read(not.child(), subject);
      return inner == null ? null : inner.negated();
    } else if (!(expression instanceof And || expression instanceof Or)) {
      Condition test = readTest(expression, subject);
      return test != null && test.calls().stream().allMatch(admitted) ? test : null;
    }
    List<Condition> parts = new ArrayList<>();
    for (Expression operand : chainOf(expression)) {
      Condition part = read(operand, subject);
      if (part == null) {
        return null;
      }
      parts.add(part);
    }
    return expression instanceof And ? new Condition.AllOf(parts) : new Condition.AnyOf(parts);
  }

  private @Nullable Condition readTest(Expression test, Expression subject) {
    Expression string = stringOf(test);
    boolean direct = subject.equals(string);
    boolean lowered = string != null && subject.equals(unlowered(string)) && !opaque.test(string);
    if (!direct && !lowered) {
      return null;
    } else if (test instanceof MultiLikeBase) {
      return direct && new LikeListAdapter().read(test) instanceof LikeListSpec list
          ? list.condition()
          : null;
    }
    BinaryExpression comparison = (BinaryExpression) test;
    Object constant = ((Literal) comparison.right()).value();
    if (constant instanceof Integer least) {
      return opaque.test(comparison.left()) ? null : new Condition.HasLength(least, lowered);
    }
    String text = constant.toString();
    if (test instanceof RLike) {
      return direct ? new Condition.Finds(text) : null;
    } else if (test instanceof Like like) {
      return direct ? new Condition.IsLike(text, like.escapeChar()) : null;
    }
    // Spark compares these as bytes, and a String holds only those that are valid.
    boolean usable =
        lowered
            ? text.chars().allMatch(unit -> unit < 0x80)
            : UTF8String.fromString(text).equals(constant);
    return usable ? new Condition.Holds(placeOf(test), text, lowered) : null;
  }

  private static Place placeOf(Expression test) {
    if (test instanceof Contains) {
      return Place.ANYWHERE;
    }
    return test instanceof StartsWith
        ? Place.START
        : test instanceof EndsWith ? Place.END : Place.WHOLE;
  }

  /** The string that a test asks about, if it is of the binary collation; or null. */
  private static @Nullable Expression stringOf(Expression test) {
    Expression string = null;
    if (test instanceof MultiLikeBase && Bindings.of(test) != null) {
      string = Scala.children(test).get(0);
    } else if (test instanceof BinaryExpression comparison
        && comparison.right() instanceof Literal constant) {
      Class<?> type = test.getClass();
      if (type == GreaterThanOrEqual.class
          && constant.value() instanceof Integer
          && comparison.left() instanceof Length length) {
        string = length.child();
      } else if (constant.value() instanceof UTF8String
          && Literals.isBinaryString(constant)
          && (type == RLike.class
              || type == Like.class
              || type == Contains.class
              || type == StartsWith.class
              || type == EndsWith.class
              || type == EqualTo.class)) {
        string = comparison.left();
      }
    }
    return string != null && Literals.isBinaryString(string) ? string : null;
  }
}
