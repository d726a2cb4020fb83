package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.RowReader;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.expressions.XXH64;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;

/** One string argument of the current row. It is empty if the argument does not vary. */
final class RowText {
  private static final byte[] NO_BYTES = {};

  private final Frame frame;
  private final int operand;
  private final RowReader reader;

  byte[] bytes = NO_BYTES;
  int from;
  int length;

  /**
   * @param operand its place in the frame, or -1
   */
  RowText(Frame frame, int operand, Reservation forCopy) {
    this.frame = frame;
    this.operand = operand;
    reader = new RowReader(forCopy);
  }

  /** Returns false if the text lies off the heap, and there is no room for a copy. */
  boolean read() {
    if (operand < 0) {
      return true;
    }
    Object base = frame.bases[operand];
    long offset = frame.slots[Frame.valueSlot(operand)];
    length = (int) frame.slots[Frame.lengthSlot(operand)];
    from = RowReader.startOf(base, offset);
    byte[] array = reader.bytesOf(base, offset, length);
    if (array == null) {
      return false;
    }
    // Storing a reference costs the garbage collector's barrier, and rules often share one array.
    if (array != bytes) {
      bytes = array;
    }
    return true;
  }

  boolean is(byte[] text) {
    return text.length == length && Arrays.equals(text, 0, length, bytes, from, from + length);
  }

  long hash(long seed) {
    return XXH64.hashUnsafeBytes(bytes, (long) Platform.BYTE_ARRAY_OFFSET + from, length, seed);
  }

  byte[] copy() {
    return Arrays.copyOfRange(bytes, from, from + length);
  }

  /** As Spark decodes it. */
  String decode() {
    return UTF8String.fromBytes(bytes, from, length).toString();
  }

  void drop() {
    bytes = NO_BYTES;
    reader.dropCopy();
  }
}
