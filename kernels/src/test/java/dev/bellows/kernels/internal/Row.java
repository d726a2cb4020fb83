package dev.bellows.kernels.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;

/** A row inside an array. */
@SuppressWarnings("ArrayRecordComponent")
public record Row(byte[] bytes, int from, int to) {
  public static Row of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Row of(byte[] bytes) {
    return new Row(bytes, 0, bytes.length);
  }

  /** The row between copies of itself, which tempt a kernel to match across its ends. */
  public Row amongNeighbours() {
    int length = to - from;
    byte[] array = new byte[2 * length + 80];
    int start = length + 3;
    for (int i = 0; i < array.length; i++) {
      array[i] = length == 0 ? (byte) 'a' : bytes[from + Math.floorMod(i - start, length)];
    }
    return new Row(array, start, start + length);
  }

  /** The row between these numbers of bytes, all of which repeat the filling. */
  public Row padded(int before, int after, byte... filling) {
    int end = before + to - from;
    byte[] array = new byte[end + after];
    for (int i = 0; i < array.length; i++) {
      array[i] = filling[Math.floorMod(i - end, filling.length)];
    }
    System.arraycopy(bytes, from, array, before, to - from);
    return new Row(array, before, end);
  }

  public byte[] copy() {
    return Arrays.copyOfRange(bytes, from, to);
  }

  /** The string that Spark decodes from it. */
  public String text() {
    return new String(bytes, from, to - from, UTF_8);
  }

  @Override
  public String toString() {
    return "\"" + text() + "\" (" + HexFormat.of().formatHex(bytes, from, to) + ")";
  }
}
