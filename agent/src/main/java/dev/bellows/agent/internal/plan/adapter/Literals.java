package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SqlFunction;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** The constant parts of Spark's expressions. */
final class Literals {
  private static final boolean HAS_COLLATIONS =
      Arrays.stream(StringType.class.getMethods())
          .anyMatch(method -> method.getName().equals("collationId"));

  private Literals() {}

  static Expression of(String text) {
    return new Literal(UTF8String.fromString(text), DataTypes.StringType);
  }

  static Expression of(int number) {
    return new Literal(number, DataTypes.IntegerType);
  }

  static boolean isNull(Expression expression) {
    return expression instanceof Literal literal && literal.value() == null;
  }

  /** Whether a string literal's {@link #text} stands for its very bytes. */
  static boolean isValidText(Expression literal) {
    return UTF8String.fromString(text(literal)).equals(((Literal) literal).value());
  }

  static int number(Expression literal) {
    return (Integer) ((Literal) literal).value();
  }

  /** A literal's value, or the way that Spark shows any other expression. */
  static String text(Expression expression) {
    return expression instanceof Literal literal
        ? String.valueOf(literal.value())
        : ExpressionText.of(expression, List.of(), Author.current().redaction());
  }

  /**
   * The spec of a call that needs these arguments to be literals, or null if one of them is NULL.
   *
   * @param spec is given their texts
   */
  static @Nullable Spec read(
      SqlFunction function, List<Expression> arguments, Function<List<String>, Spec> spec) {
    if (arguments.stream().anyMatch(Literals::isNull)) {
      return null;
    }
    List<String> texts = arguments.stream().map(Literals::text).toList();
    return arguments.stream().allMatch(Literal.class::isInstance)
        ? spec.apply(texts)
        : new RefusedSpec(function, String.join(", ", texts), ReasonCode.NOT_A_LITERAL.refusal());
  }

  static boolean isBinaryString(Expression expression) {
    return expression.dataType() instanceof StringType
        && collationId(expression) == RegexOracle.UTF8_BINARY;
  }

  /** The collation of a string expression; before Spark 4 it is always 0, the binary one. */
  static int collationId(Expression string) {
    return HAS_COLLATIONS ? (Integer) Scala.call(string.dataType(), "collationId") : 0;
  }
}
