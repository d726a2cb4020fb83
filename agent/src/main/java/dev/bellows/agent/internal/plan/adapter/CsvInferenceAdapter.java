package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.spec.CsvInferenceSpec;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.csv.CSVInferSchema;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.datasources.csv.TextInputCSVDataSource$;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;
import scala.collection.Iterator;

/** Inferring the types of CSV lines, or of a dataset of CSV strings. */
@Adapts(function = "infer_csv", classes = CsvInferenceAdapter.SOURCE)
public final class CsvInferenceAdapter implements Adapter {
  public static final String SOURCE =
      "org.apache.spark.sql.execution.datasources.csv.TextInputCSVDataSource$";

  /**
   * The function that makes tokens of a partition's lines, which Spark then folds into types. It
   * takes the options, the first line and the lines.
   */
  public static final String PARTITION_METHOD = "$anonfun$inferFromDataset$2";

  private static final String KNOWN = "x,1,2.5,true,2021-03-04 05:06:07";

  /** What an inference does with each line. */
  public static Reading read(CSVOptions given) {
    CsvSettings options = new CsvSettings(given);
    FieldTypes types = new FieldTypes(ReaderAdapter.CSV, given);
    List<FieldType> times =
        Stream.of(DataTypes.TimestampType, DataTypes.TimestampNTZType, DataTypes.DateType)
            .map(types::ofColumn)
            .toList();
    return RecordReading.of(
        "CSV inference", new CsvInferenceSpec(times, options.dialect()), options.refusal());
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    // One partition serves, since each has a tokenizer with a buffer of 2 MB.
    String[] lines =
        Stream.concat(Stream.of(KNOWN, KNOWN), ExampleRows.LINES.stream().map(UTF8String::toString))
            .toArray(String[]::new);
    return List.of(
        Expressions.function(
            subject, DataTypes.StringType, text -> text == null ? null : infer(lines)));
  }

  /** Each inference drops its site as it ends. */
  @Override
  public boolean leavesSites(long sites, List<Expression> examples) {
    return true;
  }

  @Override
  public List<UTF8String> exampleRows() {
    return List.of(UTF8String.EMPTY_UTF8);
  }

  /** Each change of Spark's types for some lines, without an application. */
  private static String infer(String... lines) {
    CSVOptions options =
        (CSVOptions)
            ReaderAdapter.optionsOf(ReaderAdapter.CSV, Map.of("preferDate", "false"), "+01:00");
    CSVInferSchema inference = new CSVInferSchema(options);
    DataType[] unknown = new DataType[KNOWN.split(",", -1).length];
    Arrays.fill(unknown, DataTypes.NullType);
    Set<String> changes = new LinkedHashSet<>();
    DataType[] unused =
        tokensOf(options, Scala.iterator(lines))
            .foldLeft(
                unknown,
                Scala.function(
                    (DataType[] types, String[] tokens) -> {
                      changes.add(Arrays.toString(inference.inferRowType(types, tokens)));
                      return types;
                    }));
    return changes.toString();
  }

  @SuppressWarnings("unchecked")
  private static Iterator<String[]> tokensOf(CSVOptions options, Iterator<String> lines) {
    try {
      return (Iterator<String[]>)
          TextInputCSVDataSource$.class
              .getMethod(PARTITION_METHOD, CSVOptions.class, Option.class, Iterator.class)
              .invoke(null, options, Option.apply(""), lines);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + PARTITION_METHOD, e);
    }
  }
}
