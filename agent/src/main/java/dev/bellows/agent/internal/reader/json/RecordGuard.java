package dev.bellows.agent.internal.reader.json;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.JsonRecordAdapter;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.reader.Encoding;
import dev.bellows.agent.internal.reader.PushedFilters;
import dev.bellows.agent.internal.reader.RecordSample;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.record.RecordParser;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The guard of a JSON parser. It serves the thread that made it, and any other thread gets Spark's
 * code.
 *
 * <p>If a call that it {@link #takes} has no {@link #rowsOf}, Spark's code runs, and its outcome
 * goes to {@link #overrule}.
 */
public final class RecordGuard {
  private final Thread thread = Thread.currentThread();
  private final RecordSample sample = RecordSample.ofThisThread();
  private final Class<?> caller;
  private final long[] slots;
  private final Site site;

  private RecordGuard(Object createParser, Frame frame, Site site) {
    caller = createParser.getClass();
    slots = frame.slots;
    this.site = site;
  }

  /** Stands for an object that is equal only to itself, whatever its class says. */
  private record Same(Object object) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
      return other instanceof Same same && object == same.object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  /** What came of opening a guard. */
  private record Opened(@Nullable RecordGuard guard) {}

  /**
   * The guard for calls like this one, or null if they are left to Spark. A scan makes a parser for
   * each file. Those of a task share a guard, since a wide schema's costs more than a small file.
   */
  public static @Nullable RecordGuard open(
      JacksonParser parser, Object record, Object createParser, Stage stage, AgentRuntime runtime) {
    TaskScope task = record instanceof Text ? TaskScope.current() : null;
    if (task == null) {
      return openNew(parser, record, createParser, stage, runtime);
    }
    Object scan =
        List.of(
            runtime,
            new Same(parser.options()),
            new Same(filtersOf(parser)),
            JsonRecordAdapter.schemaOf(parser),
            createParser.getClass());
    return requireNonNull(
            task.local(
                Opened.class,
                scan,
                () -> new Opened(openNew(parser, record, createParser, stage, runtime))))
        .guard();
  }

  private static @Nullable RecordGuard openNew(
      JacksonParser parser, Object record, Object createParser, Stage stage, AgentRuntime runtime) {
    Reading reading = JsonRecordAdapter.read(parser, record, createParser);
    Request request = reading == null ? null : stage.requestFor(reading);
    if (request == null) {
      return null;
    }
    boolean isFiltered =
        !Scala.list(filtersOf(parser)).isEmpty()
            && JsonRecordAdapter.schemaOf(parser) instanceof StructType;
    PushedFilters filters = isFiltered ? PushedFilters.of(parser) : null;
    Frame frame =
        filters == null
            ? new Frame()
            : new Frame(worker -> ((RecordParser) worker).filterBy(filters));
    Site site = runtime.open(request, frame, null);
    return site == null ? null : new RecordGuard(createParser, frame, site);
  }

  /** The Scala {@code Seq} that it was given. */
  private static Object filtersOf(JacksonParser parser) {
    return PrivateMembers.get(parser, "filters");
  }

  public boolean takes(Object createParser) {
    return thread == Thread.currentThread() && createParser.getClass() == caller;
  }

  /** The kernel's rows, or null. */
  public @Nullable Object rowsOf(@Nullable Object record) {
    if (record instanceof Text line) {
      return ask(line.getBytes(), Platform.BYTE_ARRAY_OFFSET, line.getLength());
    } else if (record instanceof UTF8String text) {
      return ask(text.getBaseObject(), text.getBaseOffset(), text.numBytes());
    }
    byte[] bytes =
        record instanceof String text && !site.skips(text)
            ? Encoding.of(text, JsonScanner.LONGEST_ROW)
            : null;
    if (bytes == null) {
      slots[Frame.STATUS] = Status.DECLINED;
      return null;
    }
    return ask(bytes, Platform.BYTE_ARRAY_OFFSET, bytes.length);
  }

  /** Takes what Spark's code returned or threw, and gives the rows to return instead, or null. */
  public @Nullable Object overrule(@Nullable Object outcome) {
    sample.isOn = false;
    return slots[Frame.STATUS] == Status.SAMPLED && site.test(outcome) ? site.get() : null;
  }

  private @Nullable Object ask(@Nullable Object base, long offset, int length) {
    slots[Frame.FIRST_VALUE] = offset;
    slots[Frame.FIRST_LENGTH] = length;
    Object rows = site.apply(base);
    sample.isOn = slots[Frame.STATUS] == Status.SAMPLED;
    return rows;
  }
}
