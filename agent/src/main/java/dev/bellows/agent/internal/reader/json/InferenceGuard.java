package dev.bellows.agent.internal.reader.json;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.FieldTypes;
import dev.bellows.agent.internal.plan.adapter.JsonInferenceAdapter;
import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.reader.RecordSample;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.json.record.SchemaChecker;
import dev.bellows.kernels.internal.schema.FieldType;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Function2;

/**
 * The guard of one partition's inference of a JSON schema. It keeps from Spark the records that add
 * nothing to the schema so far, which it learns by watching Spark merge types. So the schema is
 * made by Spark's code alone.
 *
 * <p>A sample is a record that Spark gets all the same, and that must leave the schema as it is.
 */
public final class InferenceGuard {
  /** A schema that keeps growing is shown to the kernel ever more rarely, down to this. */
  private static final int MOST_MERGES_BETWEEN_UPDATES = 64;

  private final Frame frame = new Frame(worker -> checker = (SchemaChecker) worker);
  private final @Nullable Site site;
  private final FieldTypes types;
  private final RecordSample sample = RecordSample.ofThisThread();
  private @Nullable SchemaChecker checker;
  private @Nullable DataType soFar;
  private @Nullable DataType shownToKernel;
  private int mergesSinceUpdate;
  private int mergesBetweenUpdates = 1;

  /** Null unless Spark has a sample. */
  private @Nullable DataType beforeSample;

  private InferenceGuard(JsonInferSchema inference, Request request, AgentRuntime runtime) {
    types = new FieldTypes(ReaderAdapter.JSON, JsonInferenceAdapter.optionsOf(inference));
    site = runtime.open(request, frame, null);
  }

  /** Returns null if the partition is left to Spark. */
  public static @Nullable InferenceGuard open(
      JsonInferSchema inference, Object createParser, Stage stage, AgentRuntime runtime) {
    Reading reading = JsonInferenceAdapter.read(inference, createParser);
    Request request = reading == null ? null : stage.requestFor(reading);
    InferenceGuard guard = request == null ? null : new InferenceGuard(inference, request, runtime);
    return guard == null || guard.site == null ? null : guard;
  }

  /** Spark's merger of the schema so far and a record's type, under the guard's eyes. */
  public Function2<DataType, DataType, DataType> watch(
      Function2<DataType, DataType, DataType> merger) {
    return Scala.function(
        (DataType before, DataType ofRecord) -> {
          DataType merged = merger.apply(before, ofRecord);
          soFar = merged;
          mergesSinceUpdate++;
          endSample();
          return merged;
        });
  }

  /** Whether Spark has to see a record. It is done with all earlier ones. */
  public boolean passesOn(@Nullable Object record) {
    endSample();
    if (!(record instanceof UnsafeRow row) || row.isNullAt(0)) {
      return true;
    } else if (mergesSinceUpdate >= mergesBetweenUpdates && checker != null) {
      update(checker);
    }
    UTF8String text = row.getUTF8String(0);
    frame.slots[Frame.FIRST_VALUE] = text.getBaseOffset();
    frame.slots[Frame.FIRST_LENGTH] = text.numBytes();
    Object unused = requireNonNull(site).apply(text.getBaseObject());
    if (frame.slots[Frame.STATUS] == Status.SAMPLED) {
      beforeSample = soFar;
      sample.isOn = true;
    }
    return frame.slots[Frame.STATUS] != Status.ANSWERED;
  }

  /** Spark is done with the last record. It merges nothing for one that it drops as malformed. */
  public void endSample() {
    DataType before = beforeSample;
    if (before != null) {
      beforeSample = null;
      sample.isOn = false;
      boolean unused = requireNonNull(site).test(before.equals(soFar));
    }
  }

  /** Spark's code has thrown. */
  public void abandon() {
    sample.isOn = false;
  }

  private void update(SchemaChecker worker) {
    mergesSinceUpdate = 0;
    try {
      if (soFar instanceof StructType schema && !schema.equals(shownToKernel)) {
        mergesBetweenUpdates = Math.min(2 * mergesBetweenUpdates, MOST_MERGES_BETWEEN_UPDATES);
        shownToKernel = schema;
        worker.expect((FieldType.Struct) types.of(schema));
      }
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // The kernel keeps the schema that it has.
    }
  }
}
