package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Gives kernels a string's bytes in an array, since they never read raw memory. That is the
 * string's own array, or a copy if it lies off the heap.
 */
public final class RowReader {
  private static final byte[] NO_BYTES = {};

  /** Kernels take their fastest paths where they may read a little past the row. */
  private static final int PADDING = 64;

  /** Up to this length, the copy gets room for a row twice as long. */
  private static final int DOUBLED_LENGTH = 1 << 18;

  private final Reservation reservation;
  private byte[] copy = NO_BYTES;

  public RowReader(Reservation reservation) {
    this.reservation = reservation;
  }

  /** The array that holds the string, or null if the budget has no room for a copy. */
  public byte @Nullable [] bytesOf(@Nullable Object base, long offset, int length) {
    return base instanceof byte[] bytes ? bytes : copy(base, offset, length);
  }

  /** Where the string starts in {@link #bytesOf}. */
  public static int startOf(@Nullable Object base, long offset) {
    return base instanceof byte[] ? (int) offset - Platform.BYTE_ARRAY_OFFSET : 0;
  }

  public void dropCopy() {
    copy = NO_BYTES;
    reservation.release();
  }

  private byte @Nullable [] copy(@Nullable Object base, long offset, int length) {
    if (length == 0) {
      return NO_BYTES;
    } else if (copy.length - PADDING < length) {
      long size = (length > DOUBLED_LENGTH ? length : 2L * length) + PADDING;
      if (!reservation.take(size - copy.length)) {
        return null;
      }
      copy = new byte[Math.toIntExact(size)];
    }
    Platform.copyMemory(base, offset, copy, Platform.BYTE_ARRAY_OFFSET, length);
    return copy;
  }
}
