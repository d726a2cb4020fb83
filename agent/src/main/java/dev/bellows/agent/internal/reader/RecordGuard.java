package dev.bellows.agent.internal.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.JsonRecordAdapter;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.record.RecordParser;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.json.JacksonParser;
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
  private final Class<?> caller;
  private final long[] slots;
  private final Site site;

  private RecordGuard(Object createParser, Frame frame, Site site) {
    caller = createParser.getClass();
    slots = frame.slots;
    this.site = site;
  }

  /** The guard for calls like this one, or null if they are left to Spark. */
  public static @Nullable RecordGuard open(
      JacksonParser parser, Object record, Object createParser, Stage stage, AgentRuntime runtime) {
    Reading reading = JsonRecordAdapter.read(parser, record, createParser);
    Request request = reading == null ? null : stage.requestFor(reading);
    if (request == null) {
      return null;
    }
    PushedFilters filters = PushedFilters.of(parser);
    Frame frame =
        filters == null
            ? new Frame()
            : new Frame(worker -> ((RecordParser) worker).filterBy(filters));
    Site site = runtime.open(request, frame, null);
    return site == null ? null : new RecordGuard(createParser, frame, site);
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
    } else if (record instanceof String text && text.length() <= JsonScanner.LONGEST_ROW) {
      byte[] bytes = text.getBytes(UTF_8);
      // A lone surrogate has become a question mark.
      if (new String(bytes, UTF_8).equals(text)) {
        return ask(bytes, Platform.BYTE_ARRAY_OFFSET, bytes.length);
      }
    }
    slots[Frame.STATUS] = Status.DECLINED;
    return null;
  }

  /** Takes what Spark's code returned or threw, and gives the rows to return instead, or null. */
  public @Nullable Object overrule(@Nullable Object outcome) {
    return slots[Frame.STATUS] == Status.SAMPLED && site.test(outcome) ? site.get() : null;
  }

  private @Nullable Object ask(@Nullable Object base, long offset, int length) {
    slots[Frame.FIRST_VALUE] = offset;
    slots[Frame.FIRST_LENGTH] = length;
    return site.apply(base);
  }
}
