package dev.bellows.it.json;

import dev.bellows.kernels.internal.schema.FieldType;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.api.python.PythonUtils;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.GetJsonObject;
import org.apache.spark.sql.catalyst.expressions.JsonObjectKeys;
import org.apache.spark.sql.catalyst.expressions.JsonTuple;
import org.apache.spark.sql.catalyst.expressions.LengthOfJsonArray;
import org.apache.spark.sql.catalyst.expressions.Literal$;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.collection.JavaConverters;

/** Spark's own expressions over one string column, its types and options, and its answers. */
final class Stock {
  static final String CORRUPT = "_corrupt_record";

  private static final Expression COLUMN = new BoundReference(0, DataTypes.StringType, true);

  private Stock() {}

  static Expression getJsonObject(String path) {
    return replaced(new GetJsonObject(COLUMN, Literal$.MODULE$.apply(path)));
  }

  static Expression jsonTuple(List<String> names) {
    List<Expression> arguments = new ArrayList<>(List.of(COLUMN));
    names.forEach(name -> arguments.add(Literal$.MODULE$.apply(name)));
    return construct(JsonTuple.class, seq(arguments));
  }

  static Expression jsonArrayLength() {
    return replaced(new LengthOfJsonArray(COLUMN));
  }

  static Expression jsonObjectKeys() {
    return replaced(new JsonObjectKeys(COLUMN));
  }

  static Object answer(Expression call, Row row) {
    return answer(
        () -> call.eval(new GenericInternalRow(new Object[] {UTF8String.fromBytes(row.bytes())})));
  }

  /** An error is an answer too, and equals none of a kernel's. */
  static Object answer(Callable<Object> code) {
    try {
      return SparkValues.comparable(code.call());
    } catch (Exception e) {
      return e;
    }
  }

  static JSONOptions optionsOf(RandomSchema schema) {
    return new JSONOptions(PythonUtils.toScalaMap(schema.options), schema.zone.getId(), CORRUPT);
  }

  static DataType typeOf(FieldType type) {
    if (type instanceof FieldType.Struct struct) {
      StructType fields = new StructType();
      for (int i = 0; i < struct.names().size(); i++) {
        fields = fields.add(struct.names().get(i), typeOf(struct.parts().get(i)));
      }
      return fields;
    } else if (type instanceof FieldType.ArrayOf array) {
      return DataTypes.createArrayType(typeOf(array.element()));
    } else if (type instanceof FieldType.MapOf map) {
      return DataTypes.createMapType(DataTypes.StringType, typeOf(map.value()));
    } else if (type instanceof FieldType.Time time) {
      return switch (time.target()) {
        case TIMESTAMP -> DataTypes.TimestampType;
        case TIMESTAMP_NTZ -> DataTypes.TimestampNTZType;
        case DATE -> DataTypes.DateType;
      };
    } else if (type instanceof FieldType.Numeric number) {
      return switch (number.type()) {
        case BOOLEAN -> DataTypes.BooleanType;
        case TINYINT -> DataTypes.ByteType;
        case SMALLINT -> DataTypes.ShortType;
        case INT -> DataTypes.IntegerType;
        case BIGINT -> DataTypes.LongType;
        case FLOAT -> DataTypes.FloatType;
        case DOUBLE -> DataTypes.DoubleType;
        case DECIMAL -> DataTypes.createDecimalType(number.precision(), number.scale());
      };
    }
    return DataTypes.StringType;
  }

  static Object seq(List<?> elements) {
    return JavaConverters.asScalaBuffer(elements).toList();
  }

  /** For a constructor that takes a Seq, which is another class on each version of Scala. */
  static <T> T construct(Class<T> type, Object... arguments) {
    for (Constructor<?> constructor : type.getConstructors()) {
      if (constructor.getParameterCount() == arguments.length) {
        try {
          return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    throw new IllegalStateException(type + " has changed");
  }

  private static Expression replaced(Expression call) {
    return call instanceof RuntimeReplaceable replaceable ? replaceable.replacement() : call;
  }
}
