package dev.bellows.agent.internal.reader.csv;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.csv.Cells;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.runtime.AbstractFunction1;

/**
 * Stands for the function by which a scan without partition columns copies each row into an {@link
 * UnsafeRow}. A kernel's numbers have that form already, so one loop does what takes Spark's
 * projection several calls for each field.
 *
 * <p>The projection takes every other row. It also checks some, byte for byte. If a file's first
 * differs, this Spark has another layout, and takes them all. A later one is a mismatch as well.
 */
final class RowPacker extends AbstractFunction1<InternalRow, Object> {
  private static final String SPARKS_COPIER =
      "org.apache.spark.sql.execution.datasources.FileFormat$$anon$1$$Lambda";

  private static final int ROWS_BETWEEN_CHECKS = 1024;

  private final Function1<InternalRow, ?> projection;
  private final LineGuard guard;

  /** For each field, the bits of a number that its slot holds. */
  private final long[] masks;

  private final int slotsStart;
  private final UnsafeRow packed;
  private byte[] buffer;
  private int rowsUntilCheck;
  private boolean isTrusted = true;
  private boolean hasBeenChecked;

  private RowPacker(Function1<InternalRow, ?> projection, StructType schema, LineGuard guard) {
    this.guard = guard;
    this.projection = projection;
    masks =
        Stream.of(schema.fields())
            .mapToLong(field -> Math.min(field.dataType().defaultSize(), Long.BYTES))
            .map(bytes -> -1L >>> (Long.SIZE - bytes * Byte.SIZE))
            .toArray();
    slotsStart = UnsafeRow.calculateBitSetWidthInBytes(masks.length);
    packed = new UnsafeRow(masks.length);
    buffer = new byte[slotsStart + masks.length * Long.BYTES];
  }

  /**
   * Returns the function itself unless it is that copier, for columns of which all can be packed.
   */
  static Function1<InternalRow, ?> insteadOf(
      Function1<InternalRow, ?> function, StructType schema, LineGuard guard) {
    Class<?> type = function.getClass();
    boolean isCopier =
        type.getName().startsWith(SPARKS_COPIER)
            && type.getDeclaredFields().length == 1
            && type.getDeclaredFields()[0].getType() == UnsafeProjection.class;
    boolean fits =
        Stream.of(schema.fields())
            .map(StructField::dataType)
            .allMatch(column -> column instanceof StringType || UnsafeRow.isFixedLength(column));
    return isCopier && fits ? new RowPacker(function, schema, guard) : function;
  }

  @Override
  public Object apply(InternalRow row) {
    if (!(row instanceof CellRow own && isTrusted && packs(own.cells))) {
      return projection.apply(row);
    } else if (--rowsUntilCheck >= 0) {
      return packed;
    }
    rowsUntilCheck = ROWS_BETWEEN_CHECKS;
    Object sparks = projection.apply(row);
    isTrusted = packed.equals(sparks);
    if (!isTrusted && hasBeenChecked) {
      guard.wasWrong();
    }
    hasBeenChecked = true;
    return sparks;
  }

  /** Returns false for a row with a value that is an object. */
  private boolean packs(Cells cells) {
    byte[] out = buffer;
    for (int at = 0; at < slotsStart; at += Long.BYTES) {
      Words.set(out, at, 0);
    }
    int size = slotsStart + masks.length * Long.BYTES;
    for (int place = 0; place < masks.length; place++) {
      long slot = 0;
      if (cells.isNumber(place)) {
        slot = cells.number(place) & masks[place];
      } else if (cells.isNull(place)) {
        out[place / Byte.SIZE] |= (byte) (1 << (place % Byte.SIZE));
      } else {
        byte[] text = cells.textArray(place);
        if (text == null) {
          return false;
        }
        int length = cells.textLength(place);
        slot = ((long) size << Integer.SIZE) | length;
        size = append(text, cells.textStart(place), length, size);
        out = buffer;
      }
      Words.set(out, slotsStart + place * Long.BYTES, slot);
    }
    packed.pointTo(out, size);
    return true;
  }

  /** Adds a text in whole words, with zeros after it, and returns the row's new size. */
  private int append(byte[] text, int start, int length, int size) {
    if (size + length + Long.BYTES > buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * (size + length + Long.BYTES));
    }
    int whole = length & -Long.BYTES;
    if (whole > 0) {
      System.arraycopy(text, start, buffer, size, whole);
    }
    long rest = Words.getPadded(text, start + whole) & ~(-1L << ((length - whole) * Byte.SIZE));
    Words.set(buffer, size + whole, rest);
    return size + ((length + Long.BYTES - 1) & -Long.BYTES);
  }
}
