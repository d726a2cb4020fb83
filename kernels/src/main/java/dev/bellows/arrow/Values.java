package dev.bellows.arrow;

import java.util.Arrays;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.ValueVector;

/**
 * The strings that a column needs evaluated, and which of them each row has.
 *
 * <p>A plain column's values are its rows. An encoded column's are the entries that it uses, in the
 * order of their first use, so that the first value to fail belongs to the first row to fail.
 */
final class Values {
  private static final int NULL_INDEX = -1;

  private final Bitmaps bitmaps = new Bitmaps();
  private boolean encoded;
  private int from;
  private int rows;
  private int count;
  private byte[] present = new byte[0];
  private byte[] rowFlags = new byte[0];
  private int[] valueOfRow = new int[0];
  private int[] entryOfValue = new int[0];

  /**
   * A sparse set, indexed by dictionary entry plus one. A slot is valid only if the value that it
   * names has that entry, so the array never needs clearing.
   */
  private int[] valueOfEntry = new int[0];

  void select(StringColumn column) {
    from = column.from;
    rows = column.length;
    encoded = column.indices != null;
    present = Bitmaps.flagsFor(present, rows);
    ValueVector vector = column.indices == null ? column.strings : column.indices;
    if (vector.getValueCount() < from + rows) {
      throw new IllegalStateException("The vector has lost rows since its StringColumn was made");
    }
    bitmaps.read(vector.getValidityBuffer(), from, rows, present);
    count = rows;
    if (column.indices != null) {
      selectEntries(column.indices, column.strings);
    }
  }

  private void selectEntries(BaseIntVector indices, ValueVector entries) {
    int size = entries.getValueCount();
    valueOfEntry = Scratch.atLeast(valueOfEntry, size + 1L);
    valueOfRow = Scratch.atLeast(valueOfRow, rows);
    entryOfValue = Scratch.atLeast(entryOfValue, rows);
    count = 0;
    for (int row = 0; row < rows; row++) {
      int entry = present[row] == 0 ? NULL_INDEX : entryAt(indices, row, size);
      int value = valueOfEntry[entry + 1];
      if (value >= count || entryOfValue[value] != entry) {
        value = count++;
        valueOfEntry[entry + 1] = value;
        entryOfValue[value] = entry;
      }
      valueOfRow[row] = value;
    }
    for (int value = 0; value < count; value++) {
      int entry = entryOfValue[value];
      present[value] = (byte) (entry == NULL_INDEX || entries.isNull(entry) ? 0 : 1);
    }
  }

  private int entryAt(BaseIntVector indices, int row, int size) {
    long entry = indices.getValueAsLong(from + row);
    if (entry < 0 || entry >= size) {
      throw new IllegalArgumentException(
          "Row %d has the index %d, but the dictionary has %d entries".formatted(row, entry, size));
    }
    return (int) entry;
  }

  boolean areEncoded() {
    return encoded;
  }

  int count() {
    return count;
  }

  /** A flag for each value, which is 0 for a null. A caller may clear more. */
  byte[] present() {
    return present;
  }

  /** Where a value that is present stands in its string vector. */
  int position(int value) {
    return encoded ? entryOfValue[value] : from + value;
  }

  int ofRow(int row) {
    return encoded ? valueOfRow[row] : row;
  }

  int firstRowOf(int value) {
    return encoded ? (int) Arrays.stream(valueOfRow).takeWhile(v -> v != value).count() : value;
  }

  /** Writes a flag for each value as a bit for each row. */
  void writeBits(byte[] flags, ArrowBuf bitmap) {
    if (encoded) {
      rowFlags = Bitmaps.flagsFor(rowFlags, rows);
      for (int row = 0; row < rows; row++) {
        rowFlags[row] = flags[valueOfRow[row]];
      }
    }
    bitmaps.write(encoded ? rowFlags : flags, rows, bitmap);
  }
}
