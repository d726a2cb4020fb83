package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.json.record.JsonType;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns Spark's types into those of the JSON kernels, for a reader with certain options. */
public final class JsonTypes {
  private final JSONOptions options;
  private final Map<Target, JsonType.Time> times = new HashMap<>();
  private @Nullable Refusal refusal;

  public JsonTypes(JSONOptions options) {
    this.options = options;
  }

  /** Why one of the times so far has no kernel, whatever its format is. */
  @Nullable Refusal refusal() {
    return refusal;
  }

  public JsonType of(DataType type) {
    if (type instanceof StringType) {
      return new JsonType.Text();
    } else if (type instanceof StructType struct) {
      return new JsonType.Struct(
          List.of(struct.fieldNames()), Stream.of(struct.fields()).map(this::of).toList());
    } else if (type instanceof ArrayType array) {
      return new JsonType.ArrayOf(of(array.elementType()));
    } else if (type instanceof MapType map && map.keyType() instanceof StringType) {
      return new JsonType.MapOf(of(map.valueType()));
    } else if (type instanceof DecimalType decimal && decimal.scale() >= 0) {
      return new JsonType.Numeric(NumberType.DECIMAL, decimal.precision(), decimal.scale());
    }
    NumberType number = NumberAdapter.TYPES.get(type);
    if (number != null) {
      return new JsonType.Numeric(number, 0, 0);
    }
    Target target = CastAdapter.targetOf(type);
    return target != null
        ? of(target)
        : new JsonType.Other(type.typeName().toUpperCase(Locale.ROOT));
  }

  JsonType.Time of(Target target) {
    return times.computeIfAbsent(target, this::read);
  }

  private JsonType of(StructField field) {
    return field.metadata().contains("EXISTS_DEFAULT")
        ? new JsonType.Other("a field with a DEFAULT")
        : of(field.dataType());
  }

  private JsonType.Time read(Target target) {
    ReaderAdapter.Read read = ReaderAdapter.predict(ReaderAdapter.JSON, options, target);
    if (read.spec() instanceof RefusedSpec refused) {
      refusal = refused.reason();
    }
    ReaderSpec time = read.asked();
    return new JsonType.Time(target, time.format(), time.zone(), time.locale());
  }
}
