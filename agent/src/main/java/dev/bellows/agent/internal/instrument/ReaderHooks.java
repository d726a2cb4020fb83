package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.canary.LinesCanary;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.reader.FieldGuard;
import dev.bellows.agent.internal.reader.csv.FileRows;
import dev.bellows.agent.internal.reader.csv.StringParser;
import dev.bellows.agent.internal.reader.csv.TypesGuard;
import dev.bellows.agent.internal.reader.json.InferenceGuard;
import dev.bellows.agent.internal.reader.json.RecordGuard;
import dev.bellows.agent.internal.reader.lines.LineEnds;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.spec.CsvInferenceSpec;
import dev.bellows.kernels.internal.spec.CsvLineSpec;
import dev.bellows.kernels.internal.spec.JsonInferenceSpec;
import dev.bellows.kernels.internal.spec.JsonRecordSpec;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.SqlFunction;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;

/**
 * Opens the guards of Spark's readers, and keeps the agent's own faults from the job. A method
 * returns null where Spark's code is to go on alone.
 */
final class ReaderHooks {
  private final AgentRuntime runtime;
  private final Planner planner;

  /** Made for the first file, since it loads classes of Hadoop's. */
  private @Nullable LineEnds lineEnds;

  ReaderHooks(AgentRuntime runtime, Planner planner) {
    this.runtime = runtime;
    this.planner = planner;
  }

  /** A reader's method has returned one of its formatters for the first time. */
  void guardFormatter(Object formatter, String readerClass, String method) {
    try {
      ReaderAdapter.Read read = ReaderAdapter.read(readerClass, method, formatter);
      Request request = planner.newStage().requestFor(read);
      Frame frame = new Frame();
      Site site = request == null ? null : runtime.open(request, frame, null);
      if (site != null) {
        PrivateMembers.field(formatter, ReaderAdvice.Parse.FIELD)
            .set(formatter, new ReaderAdvice.Parse(new FieldGuard(read.asked(), frame, site)));
      }
    } catch (Throwable fault) {
      runtime.faults().broke(ReaderSpec.FUNCTION.name(), "a formatter got no guard", fault);
    }
  }

  /** A file is about to give its first line. */
  void findLineEnds(Object file) {
    try {
      if (!runtime.faults().isOff(LineEnds.FEATURE)) {
        lineEnds().speedUp(file, planner.newStage());
      }
    } catch (Throwable fault) {
      runtime.faults().broke(LineEnds.FEATURE, "a file's reader is not as expected", fault);
    }
  }

  private synchronized LineEnds lineEnds() {
    if (lineEnds == null) {
      lineEnds = new LineEnds(LinesCanary.of(runtime.faults()));
    }
    return lineEnds;
  }

  /** A JSON parser has been given its first record. */
  @Nullable RecordGuard guardRecords(Object parser, Object record, Object createParser) {
    return open(
        record instanceof UTF8String ? JsonRecordSpec.FROM_JSON : JsonRecordSpec.READ_JSON,
        stage -> RecordGuard.open((JacksonParser) parser, record, createParser, stage, runtime));
  }

  /** Spark begins to infer the schema of a partition of JSON. */
  @Nullable InferenceGuard guardInference(Object inference, Object createParser) {
    return open(
        JsonInferenceSpec.FUNCTION,
        stage -> InferenceGuard.open((JsonInferSchema) inference, createParser, stage, runtime));
  }

  /** A CSV parser is about to be given its first line as a string. */
  @Nullable StringParser guardStrings(Object parser) {
    return open(
        List.of(CsvLineSpec.FROM_CSV, CsvLineSpec.READ_CSV),
        stage -> StringParser.open((UnivocityParser) parser, stage, runtime));
  }

  /** Spark has checked a CSV file's header. */
  @SuppressWarnings("unchecked")
  @Nullable FileRows guardFile(Object lines, Object parser, Object schema) {
    return open(
        CsvLineSpec.READ_CSV,
        stage ->
            FileRows.open(
                (Iterator<String>) lines,
                (UnivocityParser) parser,
                (StructType) schema,
                stage,
                runtime));
  }

  /** Spark begins to infer the types of a partition of CSV. */
  @Nullable TypesGuard guardTypes(Object options) {
    return open(
        CsvInferenceSpec.FUNCTION, stage -> TypesGuard.open((CSVOptions) options, stage, runtime));
  }

  private <T> @Nullable T open(SqlFunction function, Function<Stage, @Nullable T> guard) {
    return open(List.of(function), guard);
  }

  private <T> @Nullable T open(List<SqlFunction> functions, Function<Stage, @Nullable T> guard) {
    try {
      return guard.apply(planner.newStage());
    } catch (Throwable fault) {
      functions.forEach(
          each -> runtime.faults().broke(each.name(), "a reader got no guard", fault));
      return null;
    }
  }
}
