package dev.bellows.agent.internal.plan.adapter;

import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.spec.NumberSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * A cast of a string to a number or a boolean. Without ANSI mode, Spark's own cast to an integer is
 * about as quick as a kernel, so it stays.
 */
@Adapts(function = "cast_to_number", classes = "Cast")
final class NumberAdapter implements CallAdapter {
  private static final Set<NumberType> INTEGERS =
      Set.of(NumberType.TINYINT, NumberType.SMALLINT, NumberType.INT, NumberType.BIGINT);
  static final Map<DataType, NumberType> TYPES =
      Map.of(
          DataTypes.ByteType, NumberType.TINYINT,
          DataTypes.ShortType, NumberType.SMALLINT,
          DataTypes.IntegerType, NumberType.INT,
          DataTypes.LongType, NumberType.BIGINT,
          DataTypes.FloatType, NumberType.FLOAT,
          DataTypes.DoubleType, NumberType.DOUBLE,
          DataTypes.BooleanType, NumberType.BOOLEAN);

  @Override
  public boolean takes(Expression cast) {
    DataType type = cast.dataType();
    return type instanceof DecimalType || (type instanceof AtomicType && TYPES.containsKey(type));
  }

  @Override
  public @Nullable Spec read(Expression call) {
    Cast cast = (Cast) call;
    if (!(cast.child().dataType() instanceof StringType)) {
      return null;
    }
    NumberMode mode = NumberMode.valueOf(cast.evalMode().toString());
    if (cast.dataType() instanceof DecimalType decimal) {
      return decimal.scale() < 0 && !SQLConf.get().allowNegativeScaleOfDecimalEnabled()
          ? null
          : new NumberSpec(NumberType.DECIMAL, decimal.precision(), decimal.scale(), mode);
    }
    NumberType type = requireNonNull(TYPES.get(cast.dataType()));
    return INTEGERS.contains(type) && mode == NumberMode.LEGACY
        ? null
        : new NumberSpec(type, 0, 0, mode);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return Stream.of(
            DataTypes.IntegerType,
            DataTypes.DoubleType,
            DataTypes.FloatType,
            DataTypes.BooleanType,
            new DecimalType(4, 2))
        .<Expression>map(type -> new Cast(subject, type, Option.empty(), EvalMode.TRY()))
        .toList();
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.NUMBERS;
  }
}
