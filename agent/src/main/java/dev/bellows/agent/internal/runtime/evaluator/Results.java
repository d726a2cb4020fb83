package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TextWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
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

  /**
   * The answer made of the pieces that a slicer has just cut out of the row.
   *
   * <p>An array has the class that Spark's code returns. A packed one would allocate less, but the
   * class shows: in {@code equals}, in {@code format_string} and in the text of errors.
   *
   * @param count the outcome of the slicer's run
   */
  public static @Nullable Object of(
      Shape.Pieces shape, int count, Slicer slicer, byte[] bytes, int from, int to) {
    int[] bounds = slicer.bounds();
    if (count == Worker.DECLINED) {
      return Reply.DECLINED;
    } else if (shape == Shape.Pieces.ONE) {
      return count == 0 ? null : piece(bytes, from, to, bounds[0], bounds[1]);
    }
    @Nullable Object[] pieces = pieces(bytes, from, to, bounds, count);
    return shape == Shape.Pieces.MAP ? map(pieces) : new GenericArrayData(pieces);
  }

  /** The text that a writer has just made of the row, given the outcome of its run. */
  static @Nullable Object written(int length, TextWriter writer, byte[] bytes, int from, int to) {
    if (length == TextWriter.NULL) {
      return null;
    } else if (length == PieceWriter.PART && writer instanceof PieceWriter part) {
      return piece(bytes, from, to, part.partStart() - from, part.partEnd() - from);
    } else if (length == TextWriter.UNCHANGED) {
      return piece(bytes, from, to, 0, to - from);
    }
    return length == Worker.DECLINED
        ? Reply.DECLINED
        : Strings.of(Arrays.copyOf(writer.output(), length));
  }

  /** A map of keys and values in turn. */
  private static Object map(@Nullable Object[] parts) {
    @Nullable Object[] keys = new Object[parts.length / 2];
    @Nullable Object[] values = new Object[parts.length / 2];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = parts[2 * i];
      values[i] = parts[2 * i + 1];
    }
    return SparkValues.INSTANCE.map(keys, values);
  }

  /** A copy of the part of the row {@code bytes[from, to)} that has these bounds within it. */
  private static UTF8String piece(byte[] bytes, int from, int to, int start, int end) {
    Objects.checkFromToIndex(start, end, to - from);
    return start == end
        ? UTF8String.EMPTY_UTF8
        : Strings.of(Arrays.copyOfRange(bytes, from + start, from + end));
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
