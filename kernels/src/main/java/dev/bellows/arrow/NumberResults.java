package dev.bellows.arrow;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BitVector;

/** A result of 128 bits for each of the {@link Values}, cut to a vector's width when written. */
final class NumberResults {
  private static final boolean LOWER_FIRST = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

  private final Values values;
  private byte[] lower = new byte[0];
  private byte[] upper = new byte[0];
  private byte[] output = new byte[0];

  NumberResults(Values values) {
    this.values = values;
  }

  /** Makes room for the values that are selected now. */
  void open() {
    lower = Scratch.atLeast(lower, (long) values.count() * Long.BYTES);
    upper = Scratch.atLeast(upper, (long) values.count() * Long.BYTES);
  }

  void set(int value, long upperBits, long lowerBits) {
    Scratch.setLong(upper, value, upperBits);
    Scratch.setLong(lower, value, lowerBits);
  }

  void write(int rows, BaseFixedWidthVector out) {
    Outputs.resize(out, rows);
    values.writeBits(values.present(), out.getValidityBuffer());
    if (out instanceof BitVector) {
      values.writeBits(flags(), out.getDataBuffer());
    } else if (rows > 0) {
      int width = out.getTypeWidth();
      byte[] data = width == Long.BYTES && !values.areEncoded() ? lower : byRow(rows, width);
      out.getDataBuffer().setBytes(0, data, 0, (long) rows * width);
    }
  }

  private byte[] flags() {
    output = Bitmaps.flagsFor(output, values.count());
    for (int value = 0; value < values.count(); value++) {
      output[value] = (byte) Scratch.longAt(lower, value);
    }
    return output;
  }

  private byte[] byRow(int rows, int width) {
    output = Scratch.atLeast(output, (long) rows * width);
    ByteBuffer data = ByteBuffer.wrap(output).order(ByteOrder.nativeOrder());
    for (int row = 0; row < rows; row++) {
      int value = values.ofRow(row);
      long bits = Scratch.longAt(lower, value);
      switch (width) {
        case Byte.BYTES -> data.put((byte) bits);
        case Short.BYTES -> data.putShort((short) bits);
        case Integer.BYTES -> data.putInt((int) bits);
        case Long.BYTES -> data.putLong(bits);
        default -> {
          long upperBits = Scratch.longAt(upper, value);
          data.putLong(LOWER_FIRST ? bits : upperBits).putLong(LOWER_FIRST ? upperBits : bits);
        }
      }
    }
    return output;
  }
}
