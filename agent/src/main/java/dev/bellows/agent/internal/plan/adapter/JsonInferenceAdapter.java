package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.spec.JsonInferenceSpec;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowWriter;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.catalyst.util.ParseMode;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterable;
import scala.collection.Iterator;

/** Inferring the schema of JSON lines, or of a dataset of JSON strings. */
@Adapts(function = "infer_json", classes = ReaderAdapter.JSON_INFERENCE)
public final class JsonInferenceAdapter implements Adapter {
  /**
   * The function by which {@code infer} reduces a partition. Its first parameters are its object
   * and what opens Jackson, and its last the merger of two types and the records.
   */
  public static final String PARTITION_METHOD = "$anonfun$infer$1";

  private static final String KNOWN = "{\"a\":\"x\",\"b\":[{\"c\":[1]}],\"n\":0.5,\"t\":1}";

  /** What an inference does with each record, or null if it is not called by Spark. */
  public static @Nullable Reading read(JsonInferSchema inference, Object createParser) {
    if (!JacksonSource.isKnown(createParser)) {
      return null;
    }
    JSONOptions options = optionsOf(inference);
    FieldTypes types = new FieldTypes(ReaderAdapter.JSON, options);
    List<FieldType.Time> times =
        options.inferTimestamp()
            ? List.of(types.of(Target.TIMESTAMP), types.of(Target.TIMESTAMP_NTZ))
            : List.of();
    Refusal refusal = JsonOptions.refusalOf(options, true);
    if (options.prefersDecimal()) {
      refusal = JsonOptions.unsupported("prefersDecimal");
    } else if (options.inferTimestamp() && mayTakeATimestampForATime(inference, options, times)) {
      refusal =
          JsonOptions.unsupported("inferTimestamp together with a format, while TIME is inferred");
    }
    return RecordReading.of(
        times.isEmpty() ? "JSON inference" : "JSON inference with",
        new JsonInferenceSpec(times, options.encoding().isDefined()),
        refusal != null ? refusal : types.refusal());
  }

  public static JSONOptions optionsOf(JsonInferSchema inference) {
    return (JSONOptions) PrivateMembers.get(inference, "options");
  }

  /** Spark 4.3 tries TIME first. Without formats, no text is both. */
  private static boolean mayTakeATimestampForATime(
      JsonInferSchema inference, JSONOptions options, List<FieldType.Time> times) {
    return PrivateMembers.isOn(inference, "isTimeTypeEnabled")
        && (PrivateMembers.isOn(options, "timeFormatInRead")
            || times.stream().anyMatch(time -> time.format() != null));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        Expressions.function(
            subject,
            DataTypes.StringType,
            text -> text == null ? null : infer(KNOWN, KNOWN, KNOWN, text)));
  }

  /** Each inference drops its site as it ends. */
  @Override
  public boolean leavesSites(long sites, List<Expression> examples) {
    return true;
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }

  private static String infer(String... lines) {
    JSONOptions options =
        (JSONOptions) ReaderAdapter.optionsOf(ReaderAdapter.JSON, Map.of(), "+01:00");
    return ((StructType) inferPartition(options, List.of(lines))).catalogString();
  }

  /** Spark's type of some lines, without an application. */
  private static Object inferPartition(JSONOptions options, List<String> lines) {
    Method method =
        Stream.of(JsonInferSchema.class.getMethods())
            .filter(each -> each.getName().equals(PARTITION_METHOD))
            .findFirst()
            .orElseThrow();
    String corrupt = options.columnNameOfCorruptRecord();
    ParseMode mode = options.parseMode();
    List<Object> arguments =
        new ArrayList<>(List.of(new JsonInferSchema(options), new JacksonSource()));
    if (method.getParameterTypes()[arguments.size()] == boolean.class) {
      arguments.add(false);
    }
    Object rows = Scala.seq(lines.stream().map(JsonInferenceAdapter::rowOf).toArray());
    arguments.addAll(
        List.of(
            mode,
            corrupt,
            JsonInferSchema.compatibleRootType(corrupt, mode),
            ((Iterable<?>) rows).iterator()));
    try {
      return ((Iterator<?>) method.invoke(null, arguments.toArray())).next();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + PARTITION_METHOD, e);
    }
  }

  private static InternalRow rowOf(String line) {
    UnsafeRowWriter writer = new UnsafeRowWriter(1);
    writer.resetRowWriter();
    writer.write(0, UTF8String.fromString(line));
    return writer.getRow();
  }
}
