package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TextWriter;
import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Makes strings, and arrays and maps of them, from what a worker has found.
 *
 * <p>Spark's own functions return fresh bytes, and its operators rely on that: a sort evaluates two
 * rows before it compares them, and the first row's buffer may hold the second by then. So a result
 * is {@link #OWNED}, unless the planner has shown that nothing keeps it.
 */
enum TextResults {
  /** A result has bytes of its own. */
  OWNED,

  /** A result points into its row or into the worker's scratch, and lasts until the next row. */
  LENT;

  private static final int MAX_SHARED_COPY = 1024;

  /**
   * The answer made of the pieces that a slicer has just cut out of the row.
   *
   * <p>An array has the class that Spark's code returns. A packed one would allocate less, but the
   * class shows: in {@code equals}, in {@code format_string} and in the text of errors.
   *
   * @param count the outcome of the slicer's run
   */
  @Nullable Object of(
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
  @Nullable Object written(int length, TextWriter writer, byte[] bytes, int from, int to) {
    return switch (length) {
      case TextWriter.NULL -> null;
      case Worker.DECLINED -> Reply.DECLINED;
      case TextWriter.PART ->
          piece(bytes, from, to, writer.partStart() - from, writer.partEnd() - from);
      default -> string(writer.output(), 0, length);
    };
  }

  UTF8String string(byte[] bytes, int start, int end) {
    Objects.checkFromToIndex(start, end, bytes.length);
    if (start == end) {
      return UTF8String.EMPTY_UTF8;
    }
    // Spark's clone and getBytes do not copy a string that fills its array.
    return this == LENT && end - start < bytes.length
        ? Strings.of(bytes, start, end - start)
        : Strings.of(Arrays.copyOfRange(bytes, start, end));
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

  /** The part of the row {@code bytes[from, to)} that has these bounds within it. */
  private UTF8String piece(byte[] bytes, int from, int to, int start, int end) {
    Objects.checkFromToIndex(start, end, to - from);
    return string(bytes, from + start, from + end);
  }

  private @Nullable Object[] pieces(byte[] bytes, int from, int to, int[] bounds, int count) {
    if (this == OWNED && count > 0 && to - from <= MAX_SHARED_COPY) {
      // The pieces borrow from one copy, which has a spare byte so that none of them fills it. But
      // whoever keeps one piece of a long row is not to keep all the others.
      return LENT.pieces(Arrays.copyOfRange(bytes, from, to + 1), 0, to - from, bounds, count);
    }
    @Nullable Object[] pieces = new UTF8String[count];
    for (int i = 0; i < count; i++) {
      if (bounds[2 * i] != Slicer.NULL_BOUND) {
        pieces[i] = piece(bytes, from, to, bounds[2 * i], bounds[2 * i + 1]);
      }
    }
    return pieces;
  }
}
