package dev.bellows.it.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.record.SchemaChecker;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.spec.JsonInferenceSpec;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import scala.Function2;

/**
 * Holds the kernel of inference against Spark's. Each line that the kernel would keep from Spark
 * must leave Spark's schema as it is, so that the schema in the end is stock's.
 */
final class InferenceSweep {
  private static final int NEVER = Integer.MAX_VALUE;

  private InferenceSweep() {}

  static void run(Dice dice, int columns) {
    boolean byNtzFormat = infersTimestampByNtzFormat();
    for (boolean infersTimes : List.of(false, true)) {
      Tally tally = new Tally(infersTimes ? "inference with inferTimestamp" : "inference");
      for (int column = 0; column < columns; column++) {
        check(tally, dice, infersTimes, byNtzFormat);
      }
      tally.report();
    }
  }

  private static void check(Tally tally, Dice dice, boolean infersTimes, boolean byNtzFormat) {
    Source source = dice.pick(List.of(Source.FILE, Source.FILE_IN_UTF8));
    RandomSchema schema = new RandomSchema(dice);
    schema.options.put("inferTimestamp", String.valueOf(infersTimes));
    schema.options.put("primitivesAsString", String.valueOf(dice.oneIn(10)));
    SQLConf.get()
        .setConfString("spark.sql.timestampType", dice.pick("TIMESTAMP_LTZ", "TIMESTAMP_NTZ"));
    SQLConf.get().setConfString("spark.sql.caseSensitive", String.valueOf(dice.oneIn(4)));
    JSONOptions options = Stock.optionsOf(schema);
    JsonFactory factory = options.buildJsonFactory();
    JsonInferSchema inference = new JsonInferSchema(options);
    Function2<DataType, DataType, DataType> merger =
        JsonInferSchema.compatibleRootType(Stock.CORRUPT, options.parseMode());
    List<FieldType.Time> times =
        infersTimes
            ? List.of(schema.time(Target.TIMESTAMP), schema.time(Target.TIMESTAMP_NTZ))
            : List.of();
    Allowance scratch = dice.allowance();
    SchemaChecker kernel =
        new JsonInferenceSpec(times, source == Source.FILE_IN_UTF8)
            .compile(dice.simd())
            .product()
            .newWorker(scratch);
    int oddOneIn = dice.pick(List.of(NEVER, 2, 2, 10));
    FieldType type = schema.struct();
    if (infersTimes && dice.oneIn(2)) {
      type = new FieldType.Struct(List.of("t", "u"), List.of(dice.pick(times), type));
    }
    boolean mayDecline =
        infersTimes
            && byNtzFormat
            && !Objects.equals(
                schema.options.get("timestampFormat"), schema.options.get("timestampNTZFormat"));
    DataType soFar = new StructType();
    DataType shown = null;
    for (Row line :
        new Column(dice, type).forInference(oddOneIn).withRootArrays(true).rows(false)) {
      DataType before = soFar;
      // The agent may show the kernel a schema late.
      if (!before.equals(shown) && (oddOneIn == NEVER || dice.oneIn(3))) {
        kernel.expect((FieldType.Struct) typeOf(before, schema));
        shown = before;
      }
      DataType ofLine = infer(inference, source, factory, line);
      DataType after = ofLine == null ? null : merger.apply(before, ofLine);
      boolean isPlain = oddOneIn == NEVER && !mayDecline && before.equals(after);
      tally.check(
          schema.options,
          scratch,
          new Row(line.array(), line.from(), line.to(), isPlain),
          () -> line.runOn(kernel) == SchemaChecker.FITS ? before : Tally.DECLINED,
          () -> after);
      // Most odd lines are left out, or soon every field would be a STRING.
      soFar = after != null && (line.isPlain() || dice.oneIn(4)) ? after : before;
    }
  }

  /**
   * Early releases infer TIMESTAMP from a text in {@code timestampNTZFormat}. The kernel knows a
   * TIMESTAMP only by {@code timestampFormat}, and declines such lines.
   */
  private static boolean infersTimestampByNtzFormat() {
    RandomSchema schema = new RandomSchema(new Dice(0));
    schema.options.putAll(
        Map.of("inferTimestamp", "true", "timestampFormat", "yyyy", "timestampNTZFormat", "d/M/y"));
    SQLConf.get().setConfString("spark.sql.timestampType", "TIMESTAMP_LTZ");
    JSONOptions options = Stock.optionsOf(schema);
    byte[] text = "\"2/1/2020\"".getBytes(UTF_8);
    return DataTypes.TimestampType.equals(
        infer(
            new JsonInferSchema(options),
            Source.FILE,
            options.buildJsonFactory(),
            new Row(text, 0, text.length, true)));
  }

  /** Null for a malformed line. */
  private static DataType infer(
      JsonInferSchema inference, Source source, JsonFactory factory, Row line) {
    try (JsonParser parser = source.open(factory, line)) {
      parser.nextToken();
      return inference.inferField(parser);
    } catch (IOException | RuntimeException malformed) {
      return null;
    }
  }

  private static FieldType typeOf(DataType type, RandomSchema schema) {
    if (type instanceof StructType struct) {
      return new FieldType.Struct(
          List.of(struct.fieldNames()),
          Stream.of(struct.fields()).map(field -> typeOf(field.dataType(), schema)).toList());
    } else if (type instanceof ArrayType array) {
      return new FieldType.ArrayOf(typeOf(array.elementType(), schema));
    } else if (type instanceof DecimalType decimal) {
      return new FieldType.Numeric(NumberType.DECIMAL, decimal.precision(), decimal.scale());
    } else if (type.equals(DataTypes.StringType)) {
      return new FieldType.Text();
    }
    return switch (type.typeName()) {
      case "boolean" -> new FieldType.Numeric(NumberType.BOOLEAN, 0, 0);
      case "long" -> new FieldType.Numeric(NumberType.BIGINT, 0, 0);
      case "double" -> new FieldType.Numeric(NumberType.DOUBLE, 0, 0);
      case "timestamp" -> schema.time(Target.TIMESTAMP);
      case "timestamp_ntz" -> schema.time(Target.TIMESTAMP_NTZ);
      default -> new FieldType.Other(type.typeName());
    };
  }
}
