package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.json.record.Dialect;
import dev.bellows.kernels.internal.spec.JsonRecordSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The records of {@code from_json}, of JSON files and of datasets of JSON strings, which one parser
 * reads.
 */
@Adapts(function = "from_json", classes = ReaderAdapter.JSON)
@Adapts(function = "read_json", classes = ReaderAdapter.JSON)
public final class JsonRecordAdapter implements Adapter {
  /** Where records come from. */
  public enum Source {
    FROM_JSON,
    FILE,
    DATASET
  }

  /** What a parser does with records like this one, or null if it is not called by Spark. */
  public static @Nullable Reading read(JacksonParser parser, Object record, Object createParser) {
    Source source =
        record instanceof UTF8String
            ? Source.FROM_JSON
            : record instanceof String ? Source.DATASET : Source.FILE;
    boolean arraysAreRows = (Boolean) PrivateMembers.get(parser, "allowArrayAsStructs");
    return JacksonSource.isKnown(createParser) && arraysAreRows == (source != Source.FROM_JSON)
        ? read(
            source,
            schemaOf(parser),
            parser.options(),
            PrivateMembers.isOn(parser, "exactStringParsing"))
        : null;
  }

  /** The same before there is a parser. */
  public static Reading predict(Source source, DataType schema, JSONOptions options) {
    return read(source, schema, options, false);
  }

  public static DataType schemaOf(JacksonParser parser) {
    return (DataType) PrivateMembers.get(parser, "schema");
  }

  /**
   * @param exactStrings Spark can only honour this where Jackson reads the bytes itself
   */
  private static Reading read(
      Source source, DataType schema, JSONOptions options, boolean exactStrings) {
    boolean isFile = source == Source.FILE;
    boolean decodes = isFile && options.encoding().isDefined();
    Dialect dialect =
        new Dialect(
            source != Source.FROM_JSON,
            exactStrings && isFile && !decodes,
            decodes,
            options.locale().equals(Locale.US));
    FieldTypes types = new FieldTypes(ReaderAdapter.JSON, options);
    Spec spec = new JsonRecordSpec(types.of(schema), dialect);
    Refusal ofOptions = JsonOptions.refusalOf(options, isFile);
    return RecordReading.of(
        source == Source.FROM_JSON ? "from_json as" : "JSON records as",
        spec,
        ofOptions != null ? ofOptions : types.refusal());
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    boolean isFile = binding.function().equals(JsonRecordSpec.READ_JSON.name());
    StructType schema =
        new StructType()
            .add("a", DataTypes.StringType)
            .add("b", DataTypes.createArrayType(DataTypes.StringType))
            .add("n", new DecimalType(6, 2))
            .add("t", DataTypes.TimestampType);
    Object options = ReaderAdapter.optionsOf(ReaderAdapter.JSON, Map.of(), "+01:00");
    JacksonParser parser =
        Scala.construct(JacksonParser.class, schema, options, isFile, Scala.seq());
    return List.of(
        Expressions.function(
            subject,
            DataTypes.StringType,
            text -> {
              // Spark takes long over its first error message.
              if (text == null
                  || !(text.isBlank()
                      || text.startsWith("{")
                      || (isFile && text.startsWith("[")))) {
                return null;
              }
              Object record = isFile ? new Text(text) : UTF8String.fromString(text);
              return String.valueOf(
                  Results.comparable(
                      parser.parse(
                          record,
                          new JacksonSource(),
                          Scala.function(unused -> UTF8String.EMPTY_UTF8))));
            }));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }
}
