package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.CreateArray;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.Tuple2;

/** Builds and reads those of Spark's expressions whose constructors take a Scala collection. */
public final class Expressions {
  private Expressions() {}

  public static Expression caseWhen(
      List<Expression> conditions, List<Expression> values, @Nullable Expression otherwise) {
    Object[] branches = new Object[conditions.size()];
    Arrays.setAll(branches, i -> new Tuple2<>(conditions.get(i), values.get(i)));
    return Scala.construct(CaseWhen.class, Scala.seq(branches), Option.apply(otherwise));
  }

  /** A CASE's children are each branch's condition and value, and last the value of any ELSE. */
  public static List<Expression> conditionsOf(CaseWhen branches) {
    List<Expression> children = Scala.children(branches);
    return IntStream.range(0, children.size() / 2).mapToObj(i -> children.get(2 * i)).toList();
  }

  public static Expression array(List<Expression> elements) {
    return Scala.construct(CreateArray.class, Scala.seq(elements.toArray()), false);
  }

  /** A lambda of an array's element, which is not NULL, and of its index. */
  public static Expression lambda(DataType elementType, BinaryOperator<Expression> body) {
    Expression element = variable("element", elementType, -2);
    Expression index = variable("index", DataTypes.IntegerType, -3);
    return lambda(body.apply(element, index), element, index);
  }

  /** A lambda of a string alone. */
  static Expression lambda(UnaryOperator<Expression> body) {
    Expression element = variable("element", DataTypes.StringType, -2);
    return lambda(body.apply(element), element);
  }

  private static Expression lambda(Expression body, Object... variables) {
    return Scala.construct(LambdaFunction.class, body, Scala.seq(variables), false);
  }

  /** Spark's own ids are not negative. */
  private static Expression variable(String name, DataType type, int id) {
    return new NamedLambdaVariable(name, type, false, ExprId.apply(id), new AtomicReference<>());
  }

  /** A UDF of a string. */
  static Expression function(
      Expression subject, DataType result, Function<@Nullable String, @Nullable Object> body) {
    Function1<@Nullable String, @Nullable Object> function = Scala.function(body);
    return Scala.construct(
        ScalaUDF.class,
        function,
        result,
        Scala.seq(subject),
        Scala.seq(),
        Option.empty(),
        Option.empty(),
        true,
        true);
  }

  /** The hash of a generator's rows, which unlike those can stand in a projection. */
  public static Expression hashOfRows(Expression generator) {
    return Scala.construct(
        Invoke.class,
        generator,
        "hashCode",
        DataTypes.IntegerType,
        Scala.seq(),
        Scala.seq(),
        true,
        false,
        true);
  }

  public static Expression number(int value) {
    return Literals.of(value);
  }

  /** Joins operands in a tree as shallow as can be, since Spark walks it by recursion. */
  public static Expression balanced(List<Expression> operands, BinaryOperator<Expression> join) {
    int half = operands.size() / 2;
    return half == 0
        ? operands.get(0)
        : join.apply(
            balanced(operands.subList(0, half), join),
            balanced(operands.subList(half, operands.size()), join));
  }
}
