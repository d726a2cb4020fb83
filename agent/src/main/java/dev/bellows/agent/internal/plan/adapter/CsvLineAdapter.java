package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.csv.Columns;
import dev.bellows.kernels.internal.spec.CsvLineSpec;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.csv.CSVHeaderChecker;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.csv.UnivocityParser$;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.UserDefinedType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.collection.Iterator;

/** The lines of {@code from_csv}, of CSV files and of datasets of CSV strings. */
@Adapts(function = "from_csv", classes = ReaderAdapter.CSV)
@Adapts(function = "read_csv", classes = ReaderAdapter.CSV)
public final class CsvLineAdapter implements Adapter {
  /** Only {@code from_csv} sets this {@code lineSep}, which it takes to be in no text. */
  private static final String ARGUMENT_END = "\uFFFF";

  /** What a parser does with each line. */
  public static Reading read(UnivocityParser parser) {
    StructType required = requiredSchemaOf(parser);
    StructType parsed = (StructType) PrivateMembers.get(parser, "parsedSchema");
    StructType all = dataSchemaOf(parser);
    int width = all.length();
    boolean prunes = parsed.length() < width;
    // Asked to prune and needing all columns, Spark takes them in the line's order.
    boolean inOrder = !prunes && !parsed.equals(all);
    Object fields = PrivateMembers.get(parser, "tokenIndexArr");
    return read(
        required,
        place -> inOrder ? place : (Integer) Array.get(fields, place),
        width,
        prunes,
        parser.options(),
        parser.options().lineSeparator().contains(ARGUMENT_END));
  }

  /** What is going to be shown of it, before there is a parser. */
  public static Reading predict(StructType required, CSVOptions options, boolean isArgument) {
    return read(required, place -> place, required.length(), false, options, isArgument);
  }

  public static StructType dataSchemaOf(UnivocityParser parser) {
    return (StructType) PrivateMembers.get(parser, "dataSchema");
  }

  public static StructType requiredSchemaOf(UnivocityParser parser) {
    return (StructType) PrivateMembers.get(parser, "requiredSchema");
  }

  private static Reading read(
      StructType required,
      IntUnaryOperator fieldOf,
      int width,
      boolean prunes,
      CSVOptions given,
      boolean isArgument) {
    CsvSettings options = new CsvSettings(given);
    FieldTypes types = new FieldTypes(ReaderAdapter.CSV, given);
    Refusal refusal = options.refusal();
    List<Columns.Column> read = new ArrayList<>();
    for (StructField column : required.fields()) {
      DataType type = column.dataType();
      read.add(
          new Columns.Column(
              fieldOf.applyAsInt(read.size()), types.ofColumn(type), column.nullable()));
      // A variant's converter learns from each field that it sees.
      if (refusal == null
          && (type instanceof UserDefinedType || type.typeName().equals("variant"))) {
        refusal =
            new Refusal(
                ReasonCode.CSV_SCHEMA,
                "No kernel reads a line with a VARIANT or a user-defined type; leave that column out.");
      }
    }
    return RecordReading.of(
        isArgument ? "from_csv as" : "CSV lines as",
        new CsvLineSpec(new Columns(width, prunes, read), options.dialect(), isArgument),
        refusal);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    boolean isArgument = binding.function().equals(CsvLineSpec.FROM_CSV.name());
    StructType schema =
        new StructType()
            .add("a", DataTypes.StringType)
            .add("n", new DecimalType(6, 2))
            .add("x", DataTypes.DoubleType)
            .add("b", DataTypes.BooleanType)
            .add("t", DataTypes.TimestampType);
    CSVOptions options =
        (CSVOptions)
            ReaderAdapter.optionsOf(
                ReaderAdapter.CSV,
                isArgument ? Map.of("lineSep", ARGUMENT_END) : Map.of("nullValue", "NA"),
                "+01:00");
    UnivocityParser parser = new UnivocityParser(schema, options);
    return List.of(
        Expressions.function(
            subject,
            DataTypes.StringType,
            text ->
                text == null
                    ? null
                    : String.valueOf(
                        Results.comparable(
                            isArgument
                                ? parser.parse().apply(text).get()
                                : asAFile(parser, text)))));
  }

  /** A file's site ends with the file. */
  @Override
  public boolean leavesSites(long sites, List<Expression> examples) {
    return true;
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.LINES;
  }

  private static InternalRow asAFile(UnivocityParser parser, String line) {
    StructType schema = requiredSchemaOf(parser);
    Iterator<Text> lines = Scala.iterator(new Text(" "), new Text(line));
    return UnivocityParser$.MODULE$
        .parseIterator(
            new DecodedLines(lines),
            parser,
            new CSVHeaderChecker(schema, parser.options(), "", false),
            schema)
        .next();
  }
}
