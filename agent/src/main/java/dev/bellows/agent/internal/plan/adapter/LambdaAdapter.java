package dev.bellows.agent.internal.plan.adapter;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.ArrayExists;
import org.apache.spark.sql.catalyst.expressions.ArrayFilter;
import org.apache.spark.sql.catalyst.expressions.ArrayForAll;
import org.apache.spark.sql.catalyst.expressions.ArrayTransform;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * The functions that run a lambda on each element of an array. {@code LambdaPlanner} reads them,
 * and this has them instrumented and tried.
 */
@Adapts(
    function = "rlike",
    feature = "arrays of patterns",
    classes = {"ArrayFilter", "ArrayTransform", "ArrayExists", "ArrayForAll"},
    interpretedBy = "eval")
public final class LambdaAdapter implements Adapter {
  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Object[] patterns = Stream.of("^1+", "\\d:", "^[^a]").map(UTF8String::fromString).toArray();
    Expression rules =
        new Literal(new GenericArrayData(patterns), new ArrayType(DataTypes.StringType, false));
    Expression test = Expressions.lambda(pattern -> new RLike(subject, pattern));
    return List.of(
        new ArrayFilter(rules, test),
        new ArrayTransform(rules, test),
        new ArrayExists(rules, test, true),
        new ArrayForAll(rules, test));
  }
}
