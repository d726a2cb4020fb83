package dev.bellows.agent.internal.spark;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.VarHandle;
import java.util.function.Function;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scan the array in which an on-heap vector without a dictionary keeps its strings.
 *
 * <p>Spark's own ways to it make an object for each row, which the JIT often fails to remove. It
 * keeps the string from {@code getUTF8String} once that method has served a dictionary too, and on
 * JDK 21 and 25 mostly the buffer from {@code getByteBuffer}.
 */
final class PlainVectors {
  private static final @Nullable VarHandle BYTES =
      PrivateFields.find(OnHeapColumnVector.class, "byteData", byte[].class);

  /** From a vector to its array. Null if this Spark has no such field. */
  static final @Nullable Function<OnHeapColumnVector, byte[]> ARRAY_OF =
      BYTES == null ? null : PlainVectors::arrayOf;

  private PlainVectors() {}

  private static byte[] arrayOf(OnHeapColumnVector vector) {
    return (byte[]) requireNonNull(BYTES).get((OnHeapColumnVector) vector.arrayData());
  }
}
