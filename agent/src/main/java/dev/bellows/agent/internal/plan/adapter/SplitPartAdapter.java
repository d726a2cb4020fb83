package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SplitPartSpec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.StringSplitSQL;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@code split_part}, which Spark rewrites to an element of an array, with an empty default. */
@Adapts(
    function = "split_part",
    classes = "ElementAt",
    interpretedIn = "BinaryExpression",
    interpretedBy = "eval")
final class SplitPartAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression call) {
    return inner(call) != null;
  }

  @Override
  public @Nullable Expression inner(Expression call) {
    return ((ElementAt) call).left() instanceof StringSplitSQL split ? split : null;
  }

  @Override
  public boolean hidesInner(Expression call) {
    return true;
  }

  @Override
  public @Nullable Spec read(Expression call) {
    ElementAt element = (ElementAt) call;
    StringSplitSQL split = (StringSplitSQL) element.left();
    Option<Literal> otherwise = element.defaultValueOutOfBound();
    if (element.failOnError()
        || otherwise.isEmpty()
        || !UTF8String.EMPTY_UTF8.equals(otherwise.get().value())) {
      return null;
    }
    return Literals.read(
        SplitPartSpec.FUNCTION,
        List.of(split.delimiter(), element.right()),
        texts ->
            new SplitPartSpec(
                texts.get(0), Literals.number(element.right()), Literals.collationId(split.str())));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Expression split = new StringSplitSQL(subject, Literals.of("/"));
    Option<Literal> empty = Option.apply((Literal) Literals.of(""));
    return Stream.of(3, -1, 9)
        .<Expression>map(part -> new ElementAt(split, Literals.of(part), empty, false))
        .toList();
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.URLS;
  }
}
