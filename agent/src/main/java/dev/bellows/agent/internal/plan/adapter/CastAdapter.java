package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.spec.CastSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A cast of a string to TIMESTAMP, TIMESTAMP_NTZ or DATE, in any of the three modes. */
@Adapts(function = "cast", classes = "Cast")
public final class CastAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression cast) {
    return targetOf(cast.dataType()) != null;
  }

  @Override
  public @Nullable Spec read(Expression call) {
    Cast cast = (Cast) call;
    Target target = targetOf(cast.dataType());
    if (target == null || !(cast.child().dataType() instanceof StringType)) {
      return null;
    }
    ZoneId zone = target == Target.TIMESTAMP ? cast.zoneId() : ZoneOffset.UTC;
    boolean lenient = List.of("LEGACY", "TRY").contains(cast.evalMode().toString());
    return new CastSpec(target, zone, lenient ? OnMalformed.NULL : OnMalformed.DECLINE);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return Stream.of(DataTypes.TimestampType, DataTypes.TimestampNTZType, DataTypes.DateType)
        .<Expression>map(type -> new Cast(subject, type, Option.apply("+01:00")))
        .toList();
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.TIMES;
  }

  public static @Nullable Target targetOf(DataType type) {
    if (type instanceof TimestampType) {
      return Target.TIMESTAMP;
    } else if (type instanceof TimestampNTZType) {
      return Target.TIMESTAMP_NTZ;
    }
    return type instanceof DateType ? Target.DATE : null;
  }
}
