package dev.bellows.agent.internal.reader;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;

/**
 * Foresees, for EXPLAIN, the formatters that a scan or an expression will make from its options.
 * Guards do not depend on it: they read the formatter itself.
 */
public final class PlannedReads {
  /**
   * One type that one reader parses.
   *
   * @param spec the one asked for, or its refusal
   */
  public record Read(Reader reader, ReaderSpec asked, KernelSpec<?> spec) {}

  private PlannedReads() {}

  /**
   * The reads of a node of a plan. Nodes are known by their classes' names, so that a query without
   * a reader loads none of those classes.
   *
   * @param isUsed whether the query uses the scan's column of this name
   */
  public static List<Read> of(Object node, Predicate<String> isUsed) {
    return switch (node.getClass().getSimpleName()) {
      case "CsvToStructs" -> ofCall(Reader.CSV, node);
      case "JsonToStructs" -> ofCall(Reader.JSON, node);
      case "LogicalRelation" -> ofRelation(Scala.call(node, "relation"), isUsed);
      case "FileSourceScanExec" ->
          ofRelation(
              Scala.call(node, "relation"),
              List.of(((StructType) Scala.call(node, "requiredSchema")).fieldNames())::contains);
      case "DataSourceV2ScanRelation", "BatchScanExec" -> ofScan(Scala.call(node, "scan"));
      default -> List.of();
    };
  }

  private static List<Read> ofCall(Reader reader, Object call) {
    return reads(reader, (DataType) Scala.call(call, "dataType"), call);
  }

  private static List<Read> ofRelation(Object relation, Predicate<String> isUsed) {
    if (!relation.getClass().getSimpleName().equals("HadoopFsRelation")) {
      return List.of();
    }
    return switch (Scala.call(relation, "fileFormat").getClass().getSimpleName()) {
      case "CSVFileFormat" -> reads(Reader.CSV, usedColumns(relation, isUsed), relation);
      case "JsonFileFormat" -> reads(Reader.JSON, usedColumns(relation, isUsed), relation);
      default -> List.of();
    };
  }

  private static List<Read> ofScan(Object scan) {
    return switch (scan.getClass().getSimpleName()) {
      case "CSVScan" -> reads(Reader.CSV, (DataType) Scala.call(scan, "readDataSchema"), scan);
      case "JsonScan" -> reads(Reader.JSON, (DataType) Scala.call(scan, "readDataSchema"), scan);
      default -> List.of();
    };
  }

  private static StructType usedColumns(Object relation, Predicate<String> isUsed) {
    StructField[] columns = ((StructType) Scala.call(relation, "dataSchema")).fields();
    return new StructType(
        Arrays.stream(columns)
            .filter(column -> isUsed.test(column.name()))
            .toArray(StructField[]::new));
  }

  private static List<Read> reads(Reader reader, DataType schema, Object owner) {
    Set<Target> targets = EnumSet.noneOf(Target.class);
    addTargets(schema, targets);
    return targets.stream()
        .map(target -> read(reader, new ReaderOptions(owner).specFor(reader, target)))
        .toList();
  }

  private static void addTargets(DataType type, Set<Target> targets) {
    if (type instanceof TimestampType) {
      targets.add(Target.TIMESTAMP);
    } else if (type instanceof TimestampNTZType) {
      targets.add(Target.TIMESTAMP_NTZ);
    } else if (type instanceof DateType) {
      targets.add(Target.DATE);
    } else if (type instanceof ArrayType array) {
      addTargets(array.elementType(), targets);
    } else if (type instanceof MapType map) {
      addTargets(map.valueType(), targets);
    } else if (type instanceof StructType struct) {
      for (StructField field : struct.fields()) {
        addTargets(field.dataType(), targets);
      }
    }
  }

  private static Read read(Reader reader, ReaderSpec spec) {
    boolean legacy =
        spec.target() != Target.TIMESTAMP_NTZ && Session.timeParserPolicy().equals("LEGACY");
    return new Read(
        reader,
        spec,
        legacy
            ? new RefusedSpec(
                ReaderSpec.FUNCTION, spec.pattern(), ReasonCode.LEGACY_PARSER_POLICY.refusal())
            : spec);
  }
}
