package dev.bellows.agent.internal.routing;

import java.util.Arrays;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Answers as Spark holds them: boxed primitives, strings and arrays of strings. */
public final class Values {
  private static final long BYTES_PER_OBJECT = 64;

  private Values() {}

  /**
   * An equal answer that several rows can share. A string that fills its array hands out that very
   * array when it is cast to BINARY, and a UDF may write to it.
   */
  static @Nullable Object sealed(@Nullable Object answer) {
    return answer instanceof UTF8String text
            && text.getBaseObject() instanceof byte[] bytes
            && bytes.length == text.numBytes()
        ? UTF8String.fromBytes(Arrays.copyOf(bytes, bytes.length + 1), 0, bytes.length)
        : answer;
  }

  /** An upper estimate of the bytes that the answer to a row of this length retains. */
  static long weight(@Nullable Object answer, int rowLength) {
    if (answer instanceof UTF8String text) {
      return BYTES_PER_OBJECT + text.numBytes();
    }
    return answer instanceof ArrayData array
        ? BYTES_PER_OBJECT * (1L + array.numElements()) + rowLength
        : 0;
  }
}
