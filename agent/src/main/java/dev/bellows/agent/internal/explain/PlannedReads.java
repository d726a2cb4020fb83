package dev.bellows.agent.internal.explain;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.CastAdapter;
import dev.bellows.agent.internal.plan.adapter.CsvLineAdapter;
import dev.bellows.agent.internal.plan.adapter.JsonRecordAdapter;
import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.runtime.Decision;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.datetime.Target;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.FileSourceOptions;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/**
 * Finds what a scan, {@code from_csv} or {@code from_json} is going to parse: whole records, and
 * the times and dates that no record's kernel takes.
 */
final class PlannedReads {
  private final Stage stage;

  PlannedReads(Stage stage) {
    this.stage = stage;
  }

  /**
   * The reads of a node of a plan. Nodes are known by their classes' names, so that a query without
   * a reader loads none of those classes.
   *
   * @param isUsed whether the query uses the scan's column of this name
   */
  List<Reading> of(Object node, Predicate<String> isUsed) {
    return switch (node.getClass().getSimpleName()) {
      case "CsvToStructs", "JsonToStructs" -> reads(node, "dataType", node, column -> true);
      case "LogicalRelation" -> ofRelation(Scala.call(node, "relation"), isUsed);
      case "FileSourceScanExec" ->
          ofRelation(
              Scala.call(node, "relation"),
              List.of(((StructType) Scala.call(node, "requiredSchema")).fieldNames())::contains);
      case "DataSourceV2ScanRelation", "BatchScanExec" ->
          reads(
              Scala.call(node, "scan"), "readDataSchema", Scala.call(node, "scan"), column -> true);
      default -> List.of();
    };
  }

  private List<Reading> ofRelation(Object relation, Predicate<String> isUsed) {
    return relation.getClass().getSimpleName().equals("HadoopFsRelation")
        ? reads(relation, "dataSchema", Scala.call(relation, "fileFormat"), isUsed)
        : List.of();
  }

  /**
   * @param owner has the options, and the schema under the given method
   * @param format its class says which reader it has
   */
  private List<Reading> reads(
      Object owner, String schema, Object format, Predicate<String> isUsed) {
    String reader =
        switch (format.getClass().getSimpleName()) {
          case "CsvToStructs", "CSVFileFormat", "CSVScan" -> ReaderAdapter.CSV;
          case "JsonToStructs", "JsonFileFormat", "JsonScan" -> ReaderAdapter.JSON;
          default -> null;
        };
    if (reader == null) {
      return List.of();
    }
    FileSourceOptions options;
    try {
      options =
          ReaderAdapter.optionsOf(reader, optionsOf(owner), SQLConf.get().sessionLocalTimeZone());
      if (options instanceof CSVOptions csv) {
        // Some options, such as an empty sep, are checked only by the tokenizer's settings.
        var unused = csv.asParserSettings();
      }
    } catch (Exception badOption) {
      // Spark says so when the query runs.
      return List.of();
    }
    // Spark keeps the column of corrupt records from its parsers.
    Object corrupt = Scala.call(options, "columnNameOfCorruptRecord");
    DataType type = (DataType) Scala.call(owner, schema);
    if (type instanceof StructType struct) {
      type =
          new StructType(
              Arrays.stream(struct.fields())
                  .filter(field -> isUsed.test(field.name()) && !field.name().equals(corrupt))
                  .toArray(StructField[]::new));
    }
    Reading records = recordsOf(type, options, format instanceof Expression);
    Stream<Reading> times =
        targetsIn(type)
            .distinct()
            .sorted()
            .map(target -> ReaderAdapter.predict(reader, options, target));
    return Stream.concat(
            Stream.of(records), isGuarded(records) ? times.filter(time -> !isGuarded(time)) : times)
        .toList();
  }

  private static Reading recordsOf(DataType type, FileSourceOptions options, boolean isFunction) {
    return options instanceof JSONOptions json
        ? JsonRecordAdapter.predict(
            isFunction ? JsonRecordAdapter.Source.FROM_JSON : JsonRecordAdapter.Source.FILE,
            type,
            json)
        : CsvLineAdapter.predict((StructType) type, (CSVOptions) options, isFunction);
  }

  private boolean isGuarded(Reading reading) {
    return stage.decide(reading.spec(), reading.binding(), stage.author())
        instanceof Decision.Guarded;
  }

  private static Stream<Target> targetsIn(DataType type) {
    if (type instanceof ArrayType array) {
      return targetsIn(array.elementType());
    } else if (type instanceof MapType map) {
      return targetsIn(map.valueType());
    } else if (type instanceof StructType struct) {
      return Arrays.stream(struct.fields()).flatMap(field -> targetsIn(field.dataType()));
    }
    return Stream.ofNullable(CastAdapter.targetOf(type));
  }

  /** The owner has them in a Java or a Scala map. */
  private static Map<String, String> optionsOf(Object owner) {
    Map<String, String> options = new HashMap<>();
    Object given = Scala.call(owner, "options");
    if (given instanceof Map<?, ?> map) {
      map.forEach((name, value) -> options.put((String) name, (String) value));
    } else {
      for (Object entry : Scala.list(given)) {
        Tuple2<?, ?> option = (Tuple2<?, ?>) entry;
        options.put((String) option._1(), (String) option._2());
      }
    }
    return options;
  }
}
