package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Up to seven bytes of the output, listed for each value of one {@link Slot}. An entry holds its
 * text and, in the top byte, its length. So writing takes one load and one store and has no branch,
 * whether the text is a number of any width, a name or an offset.
 */
final class Piece {
  static final int MAX_LENGTH = Long.BYTES - 1;

  private static final int LENGTH_SHIFT = MAX_LENGTH * Byte.SIZE;

  private final int slot;
  private final long[] entries;

  /** Writes the years that are not listed, if the slot is the year. */
  private final @Nullable YearText year;

  /** Lists the part of each text that starts at the byte {@code from}. It may be empty. */
  Piece(Slot slot, List<byte[]> texts, int from, @Nullable YearText year) {
    this.slot = slot.index();
    this.year = year;
    entries = new long[texts.size()];
    Arrays.setAll(entries, value -> entry(texts.get(value), from));
  }

  private static long entry(byte[] text, int from) {
    long length = Math.max(0, Math.min(MAX_LENGTH, text.length - from));
    return length << LENGTH_SHIFT | (Words.getPadded(text, from) & ((1L << LENGTH_SHIFT) - 1));
  }

  /** Overwrites up to a word, and returns the index after the text. */
  int write(Moment moment, byte[] out, int at) {
    int value = moment.get(slot);
    if (value < 0 || value >= entries.length) {
      return Objects.requireNonNull(year).write(YearText.FIRST_LISTED + value, out, at);
    }
    long entry = entries[value];
    Words.set(out, at, entry);
    return at + (int) (entry >>> LENGTH_SHIFT);
  }

  /** An estimate of the bytes that it retains. */
  int weight() {
    return 64 + entries.length * Long.BYTES;
  }
}
