package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.FileSourceOptions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns Spark's types into those of the readers' kernels, for a reader with certain options. */
public final class FieldTypes {
  private final String reader;
  private final FileSourceOptions options;
  private final Map<Target, FieldType.Time> times = new HashMap<>();
  private final Map<Target, Refusal> refusals = new TreeMap<>();

  /**
   * @param reader one of the class names in {@link ReaderAdapter}
   */
  public FieldTypes(String reader, FileSourceOptions options) {
    this.reader = reader;
    this.options = options;
  }

  /** Why one of the times so far has no kernel, whatever its format is. */
  @Nullable Refusal refusal() {
    return refusals.values().stream().findFirst().orElse(null);
  }

  public FieldType of(DataType type) {
    if (type instanceof StringType) {
      return new FieldType.Text();
    } else if (type instanceof StructType struct) {
      return new FieldType.Struct(
          List.of(struct.fieldNames()), Stream.of(struct.fields()).map(this::of).toList());
    } else if (type instanceof ArrayType array) {
      return new FieldType.ArrayOf(of(array.elementType()));
    } else if (type instanceof MapType map && map.keyType() instanceof StringType) {
      return new FieldType.MapOf(of(map.valueType()));
    } else if (type instanceof DecimalType decimal && decimal.scale() >= 0) {
      return new FieldType.Numeric(NumberType.DECIMAL, decimal.precision(), decimal.scale());
    }
    NumberType number = NumberAdapter.TYPES.get(type);
    if (number != null) {
      return new FieldType.Numeric(number, 0, 0);
    }
    Target target = CastAdapter.targetOf(type);
    return target != null
        ? of(target)
        : new FieldType.Other(type.typeName().toUpperCase(Locale.ROOT));
  }

  /**
   * The same for a CSV column, which is left to Spark alone if the policy or locale bears on it.
   */
  public FieldType ofColumn(DataType type) {
    FieldType own = of(type);
    boolean needsSpark =
        own instanceof FieldType.Time time
            ? refusals.containsKey(time.target())
            : type instanceof DecimalType && !Scala.call(options, "locale").equals(Locale.US);
    return needsSpark ? new FieldType.Other(own.outline()) : own;
  }

  FieldType.Time of(Target target) {
    return times.computeIfAbsent(target, this::read);
  }

  private FieldType of(StructField field) {
    return field.metadata().contains("EXISTS_DEFAULT")
        ? new FieldType.Other("a field with a DEFAULT")
        : of(field.dataType());
  }

  private FieldType.Time read(Target target) {
    ReaderAdapter.Read read = ReaderAdapter.predict(reader, options, target);
    if (read.spec() instanceof RefusedSpec refused) {
      refusals.put(target, refused.reason());
    }
    ReaderSpec time = read.asked();
    return new FieldType.Time(target, time.format(), time.zone(), time.locale());
  }
}
