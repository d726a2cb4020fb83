package dev.bellows.agent.internal.reader.csv;

import dev.bellows.agent.internal.runtime.evaluator.SparkValues;
import dev.bellows.agent.internal.runtime.evaluator.Strings;
import dev.bellows.kernels.internal.csv.Cells;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Shows a kernel's cells to Spark as a row. The getters that a scan's projection calls box nothing,
 * and lend it the line's bytes. All others go through {@link #genericGet}, whose values may be
 * kept.
 */
final class CellRow extends GenericInternalRow {
  private static final long serialVersionUID = 1;

  final transient Cells cells;
  private final int fields;

  CellRow(Cells cells, int fields) {
    super(0);
    this.cells = cells;
    this.fields = fields;
  }

  @Override
  public int numFields() {
    return fields;
  }

  @Override
  public @Nullable Object genericGet(int place) {
    return cells.boxed(place, SparkValues.INSTANCE);
  }

  @Override
  public @Nullable Object[] values() {
    return IntStream.range(0, fields).mapToObj(this::genericGet).toArray();
  }

  @Override
  public boolean isNullAt(int place) {
    return cells.isNull(place);
  }

  @Override
  public int getInt(int place) {
    return cells.isNumber(place) ? (int) cells.number(place) : super.getInt(place);
  }

  @Override
  public long getLong(int place) {
    return cells.isNumber(place) ? cells.number(place) : super.getLong(place);
  }

  @Override
  public double getDouble(int place) {
    return cells.isNumber(place)
        ? Double.longBitsToDouble(cells.number(place))
        : super.getDouble(place);
  }

  @Override
  public Decimal getDecimal(int place, int precision, int scale) {
    return cells.isNumber(place)
        ? Decimal.createUnsafe(cells.number(place), precision, scale)
        : super.getDecimal(place, precision, scale);
  }

  @Override
  public UTF8String getUTF8String(int place) {
    byte[] text = cells.textArray(place);
    return text != null
        ? Strings.of(text, cells.textStart(place), cells.textLength(place))
        : super.getUTF8String(place);
  }

  @Override
  public void setNullAt(int place) {
    update(place, null);
  }

  @Override
  public void update(int place, @Nullable Object value) {
    boolean unused = cells.setObject(place, value);
  }
}
