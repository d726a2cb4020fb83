package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.regex.function.Slicer;
import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Answers as Spark holds them: boxed primitives, decimals, strings, and arrays and maps of strings.
 *
 * <p>An answer never points into its row. Spark's own functions return fresh bytes, and its
 * operators rely on that: a sort evaluates two rows before it compares them, and the first row's
 * buffer may hold the second by then.
 */
public final class Results {
  private static final long BYTES_PER_OBJECT = 80;
  private static final int MAX_SHARED_COPY = 1024;

  private Results() {}

  /** A copy of the part of the row {@code bytes[from, to)} that has these bounds within it. */
  static UTF8String piece(byte[] bytes, int from, int to, int start, int end) {
    Objects.checkFromToIndex(start, end, to - from);
    return start == end
        ? UTF8String.EMPTY_UTF8
        : Strings.of(Arrays.copyOfRange(bytes, from + start, from + end));
  }

  /**
   * An array of the row's pieces, given as pairs of bounds.
   *
   * <p>It has the class that Spark's code returns. A packed array would allocate less, but the
   * class shows: in {@code equals}, in {@code format_string} and in the text of errors.
   */
  static ArrayData array(byte[] bytes, int from, int to, int[] bounds, int count) {
    return new GenericArrayData(pieces(bytes, from, to, bounds, count));
  }

  /** A map of the row's pieces, which are keys and values in turn. */
  static MapData map(byte[] bytes, int from, int to, int[] bounds, int count) {
    @Nullable Object[] pieces = pieces(bytes, from, to, bounds, count);
    @Nullable Object[] keys = new Object[count / 2];
    @Nullable Object[] values = new Object[count / 2];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = pieces[2 * i];
      values[i] = pieces[2 * i + 1];
    }
    return new ArrayBasedMapData(new GenericArrayData(keys), new GenericArrayData(values));
  }

  private static @Nullable Object[] pieces(
      byte[] bytes, int from, int to, int[] bounds, int count) {
    @Nullable Object[] pieces = new UTF8String[count];
    // One copy serves all pieces. With a spare byte, none of them fills it: see shareable. But
    // whoever keeps one piece of a long row is not to keep all the others.
    byte[] copy =
        (count == 0 || to - from > MAX_SHARED_COPY)
            ? null
            : Arrays.copyOfRange(bytes, from, to + 1);
    for (int i = 0; i < count; i++) {
      int start = bounds[2 * i];
      int end = bounds[2 * i + 1];
      if (start != Slicer.NULL_BOUND) {
        pieces[i] =
            copy == null
                ? piece(bytes, from, to, start, end)
                : Strings.of(copy, Objects.checkFromToIndex(start, end, to - from), end - start);
      }
    }
    return pieces;
  }

  /** Spark's maps have no {@code equals} of their own. */
  public static boolean areEqual(@Nullable Object one, @Nullable Object other) {
    if (one instanceof MapData map && other instanceof MapData otherMap) {
      return map.keyArray().equals(otherMap.keyArray())
          && map.valueArray().equals(otherMap.valueArray());
    }
    return Objects.equals(one, other);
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
    }
    return answer instanceof ArrayData array
        ? BYTES_PER_OBJECT * (1L + array.numElements()) + rowLength
        : 0;
  }
}
