package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.spark.Scala;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Compares, shares and weighs answers, which have the classes that Spark holds its values in. */
public final class Results {
  private static final long BYTES_PER_OBJECT = 80;

  private Results() {}

  /** The same answer in lists, for comparing: Spark's maps and binaries have no {@code equals}. */
  public static @Nullable Object comparable(@Nullable Object answer) {
    if (answer instanceof byte[] binary) {
      return ByteBuffer.wrap(binary);
    }
    Object[] parts = partsOf(answer);
    return parts == null ? answer : Arrays.stream(parts).map(Results::comparable).toList();
  }

  /** Null unless it is a container, or the rows of a reader or a generator. */
  private static Object @Nullable [] partsOf(@Nullable Object answer) {
    if (answer instanceof MapData map) {
      return new Object[] {map.keyArray(), map.valueArray()};
    } else if (answer instanceof scala.collection.Iterable<?>) {
      return Scala.list(answer).toArray();
    }
    return answer instanceof GenericArrayData array
        ? array.array()
        : answer instanceof GenericInternalRow row ? row.values() : null;
  }

  /**
   * An equal answer that several rows can share. A string that fills its array hands out that very
   * array when it is cast to BINARY, and a UDF may write to it.
   */
  public static @Nullable Object shareable(@Nullable Object answer) {
    return answer instanceof UTF8String text
            && text.getBaseObject() instanceof byte[] bytes
            && bytes.length == text.numBytes()
        ? Strings.of(Arrays.copyOf(bytes, bytes.length + 1), 0, bytes.length)
        : answer;
  }

  /** An upper estimate of the bytes that the answer to a row of this length retains. */
  public static long weight(@Nullable Object answer, int rowLength) {
    if (answer instanceof UTF8String text) {
      return BYTES_PER_OBJECT + text.numBytes();
    } else if (answer instanceof MapData map) {
      return BYTES_PER_OBJECT * (2L + 2L * map.numElements()) + rowLength;
    } else if (answer instanceof Decimal) {
      return 3 * BYTES_PER_OBJECT;
    } else if (answer instanceof scala.collection.Iterable<?> || answer instanceof InternalRow) {
      return nestedWeight(answer);
    }
    return answer instanceof ArrayData array
        ? BYTES_PER_OBJECT * (1L + array.numElements()) + rowLength
        : 0;
  }

  private static long nestedWeight(@Nullable Object answer) {
    Object[] parts = partsOf(answer);
    return BYTES_PER_OBJECT
        + (parts == null
            ? weight(answer, 0)
            : Arrays.stream(parts).mapToLong(Results::nestedWeight).sum());
  }
}
