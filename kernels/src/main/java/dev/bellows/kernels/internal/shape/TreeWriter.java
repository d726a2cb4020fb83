package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;

/**
 * Writes a {@linkplain Shape.Nested nested} answer as a list of cells, each value before its parts.
 * {@link #run} gives {@link #WRITTEN} or {@link #DECLINED}.
 *
 * <p>A row is its fields in turn, an array its elements, and a map each key followed by its value.
 */
public abstract class TreeWriter extends Worker {
  public static final int WRITTEN = 0;

  private static final int FIRST_CELLS = 32;
  private static final int FIRST_TEXT = 256;
  private static final int LARGEST_ARRAY = 1 << 28;

  private final Allowance scratch;
  private long[] cells = new long[FIRST_CELLS];
  private boolean[] nulls = new boolean[FIRST_CELLS];
  private byte[] text = new byte[FIRST_TEXT];
  private int count;
  private int textLength;

  protected TreeWriter(Allowance scratch) {
    this.scratch = scratch;
  }

  /** Adds the row's cells, and returns false to decline it. */
  protected abstract boolean write(byte[] bytes, int from, int to);

  @Override
  public final int run(byte[] bytes, int from, int to) {
    count = 0;
    textLength = 0;
    return write(bytes, from, to) ? WRITTEN : DECLINED;
  }

  public final boolean isNull(int cell) {
    return nulls[cell];
  }

  /** A number's bits, a decimal without its scale, or how many elements or entries follow. */
  public final long number(int cell) {
    return cells[cell];
  }

  /** A copy of a cell's text. */
  public final byte[] text(int cell) {
    return Arrays.copyOfRange(text, (int) (cells[cell] >>> Integer.SIZE), (int) cells[cell]);
  }

  /** Adds a number, or opens a row, an array or a map. False if there is no room, as below. */
  protected final boolean add(long number) {
    return add(number, false);
  }

  protected final boolean addNull() {
    return add(0, true);
  }

  protected final boolean addText(byte[] bytes, int from, int to) {
    long end = (long) textLength + to - from;
    if (end > text.length) {
      if (end > LARGEST_ARRAY || !scratch.take(2 * end - text.length)) {
        return false;
      }
      text = Arrays.copyOf(text, (int) (2 * end));
    }
    System.arraycopy(bytes, from, text, textLength, to - from);
    long bounds = (long) textLength << Integer.SIZE | end;
    textLength = (int) end;
    return add(bounds);
  }

  /** The cell that is added next, for {@link #setSize}. */
  protected final int nextCell() {
    return count;
  }

  /** Says how many elements or entries an array or a map has turned out to have. */
  protected final void setSize(int cell, int size) {
    cells[cell] = size;
  }

  private boolean add(long number, boolean isNull) {
    if (count == cells.length) {
      if (count > LARGEST_ARRAY || !scratch.take((1L + Long.BYTES) * count)) {
        return false;
      }
      cells = Arrays.copyOf(cells, 2 * count);
      nulls = Arrays.copyOf(nulls, 2 * count);
    }
    nulls[count] = isNull;
    cells[count++] = number;
    return true;
  }

  @Override
  public void shrink() {
    cells = new long[FIRST_CELLS];
    nulls = new boolean[FIRST_CELLS];
    text = new byte[FIRST_TEXT];
  }
}
