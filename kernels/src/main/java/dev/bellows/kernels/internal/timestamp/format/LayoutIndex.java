package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.timestamp.Digits;
import org.jspecify.annotations.Nullable;

/**
 * The layouts that one format's valid rows have had, looked up by a row's shape.
 *
 * <p>The key is the length and five words with every digit made 0. The words overlap, so that few
 * branches depend on the length. Threads race on the slots, which at worst loses an entry: each is
 * immutable.
 */
final class LayoutIndex {
  /** More than a full index retains. */
  static final int WEIGHT = 80 * 1024;

  private static final int CAPACITY = 256;
  private static final int SLOT_BITS = 10;
  private static final int THREE_WORDS = 24;
  private static final int FIVE_WORDS = 40;

  private record ShapeEntry(
      int length,
      long first,
      long second,
      long middle,
      long fourth,
      long last,
      Layout layout,
      @Nullable ShapeEntry next) {}

  private final @Nullable ShapeEntry[] slots = new ShapeEntry[1 << SLOT_BITS];
  private int size;

  @Nullable Layout find(byte[] bytes, int from, int to) {
    if (!hasKey(from, to)) {
      return null;
    }
    int length = to - from;
    long first = first(bytes, from, to);
    long middle = middle(bytes, from, length);
    long last = last(bytes, from, length);
    ShapeEntry entry = slots[slot(first, middle, last)];
    for (; entry != null; entry = entry.next) {
      if (entry.first == first
          && entry.middle == middle
          && entry.last == last
          && entry.length == length
          && entry.second == inner(bytes, from + 8, length)
          && entry.fourth == inner(bytes, to - 16, length)) {
        return entry.layout;
      }
    }
    return null;
  }

  boolean hasRoomFor(int from, int to) {
    return size < CAPACITY && hasKey(from, to);
  }

  void add(byte[] bytes, int from, int to, Layout layout) {
    int length = to - from;
    long first = first(bytes, from, to);
    long second = inner(bytes, from + 8, length);
    long middle = middle(bytes, from, length);
    long fourth = inner(bytes, to - 16, length);
    long last = last(bytes, from, length);
    int slot = slot(first, middle, last);
    slots[slot] = new ShapeEntry(length, first, second, middle, fourth, last, layout, slots[slot]);
    size++;
  }

  private static boolean hasKey(int from, int to) {
    return to >= 8 && to - from >= 2 && to - from <= FIVE_WORDS;
  }

  private static long first(byte[] bytes, int from, int to) {
    return Digits.zeroed(
        to - from < 8 ? Digits.clippedWord(bytes, from, to) : Words.get(bytes, from));
  }

  private static long last(byte[] bytes, int from, int length) {
    return length < 8 ? 0 : Digits.zeroed(Words.get(bytes, from + length - 8));
  }

  private static long middle(byte[] bytes, int from, int length) {
    return length <= 16 ? 0 : Digits.zeroed(Words.get(bytes, from + ((length - 8) >> 1)));
  }

  private static long inner(byte[] bytes, int at, int length) {
    return length <= THREE_WORDS ? 0 : Digits.zeroed(Words.get(bytes, at));
  }

  private static int slot(long first, long middle, long last) {
    long mixed = first + Long.rotateLeft(middle, 21) + Long.rotateLeft(last, 43);
    return (int) ((mixed * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
  }
}
