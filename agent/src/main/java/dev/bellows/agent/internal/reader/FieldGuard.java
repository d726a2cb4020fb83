package dev.bellows.agent.internal.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * The guard of a reader's formatter. It serves the thread that made it, and any other thread gets
 * Spark's code.
 *
 * <p>A call that it {@link #takes} goes to {@link #answers}. If that returns false, Spark's code
 * runs, and its outcome goes to {@link #overrules}.
 */
public final class FieldGuard {

  /** A longer field is hardly a time, and goes to Spark without being copied or counted. */
  private static final int MAX_CHARS = 128;

  /** Kernels take their fastest paths where they may read a little past the row. */
  private static final int PADDING = 64;

  private final Thread thread = Thread.currentThread();
  private final RecordSample sample = RecordSample.ofThisThread();
  private final byte[] ascii = new byte[MAX_CHARS + PADDING];

  private final long[] slots;
  private final Site site;
  private final Primitive type;
  private final boolean local;

  /** In Spark 3.4, one method of a formatter calls another, which must not ask again. */
  private boolean inSparksCode;

  public FieldGuard(ReaderSpec spec, Frame frame, Site site) {

    this.site = site;
    slots = frame.slots;
    slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    type = requireNonNull(spec.shape().type());
    local = spec.target() == Target.TIMESTAMP_NTZ;
  }

  /**
   * Whether the call is one that the kernel stands for.
   *
   * @param allowsZone the second argument of the methods for TIMESTAMP_NTZ, and null for the others
   */
  public boolean takes(@Nullable String text, @Nullable Object allowsZone) {
    return thread == Thread.currentThread()
        && !inSparksCode
        && !sample.isOn
        && (local ? allowsZone instanceof Boolean allows && !allows : allowsZone == null)
        && text != null
        && text.length() <= MAX_CHARS;
  }

  /** Whether the field has its {@link #answer}. */
  public boolean answers(String text) {
    byte[] bytes = encode(text);
    if (bytes == null) {
      slots[Frame.STATUS] = Status.DECLINED;
    } else {
      Object unused = site.apply(bytes);
    }
    inSparksCode = slots[Frame.STATUS] != Status.ANSWERED;
    return !inSparksCode;
  }

  /** The kernel's Long or Integer. */
  public Object answer() {
    return type.box(slots[Frame.NUMBER]);
  }

  /**
   * Takes what Spark's code returned or threw.
   *
   * @return whether the formatter is to return {@link #answer} instead
   */
  public boolean overrules(@Nullable Object outcome) {
    inSparksCode = false;
    if (slots[Frame.STATUS] != Status.SAMPLED) {
      return false;
    }
    // Only inference gets an Option, and asks no more than whether it is empty. From Spark 3.5 on,
    // the time in it is not even right for a format with a 12-hour clock.
    return site.test(outcome instanceof Option<?> some && some.isDefined() ? answer() : outcome);
  }

  /** Puts the length in its slot. Returns null for text that UTF-8 may not keep as it is. */
  private byte @Nullable [] encode(String text) {
    int length = text.length();
    int bits = 0;
    for (int i = 0; i < length; i++) {
      char character = text.charAt(i);
      bits |= character;
      ascii[i] = (byte) character;
    }
    slots[Frame.FIRST_LENGTH] = length;
    return bits < 0x80 ? ascii : encodeBeyondAscii(text);
  }

  private byte @Nullable [] encodeBeyondAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return null;
      }
    }
    byte[] bytes = text.getBytes(UTF_8);
    slots[Frame.FIRST_LENGTH] = bytes.length;
    return bytes;
  }
}
