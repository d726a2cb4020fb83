package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.Arrays;

/** {@code str_to_map(...)[key]}: one piece, or none if the key is missing or its value is NULL. */
final class MapValuePicker extends Slicer {
  private final Slicer map;
  private final byte[] key;

  MapValuePicker(Slicer map, byte[] key, Allowance scratch) {
    super(scratch);
    this.map = map;
    this.key = key;
  }

  /**
   * Which of a map's pieces is a key's value, or -1 if the key is missing or its value is NULL.
   *
   * @param from where the row starts in {@code bytes}
   */
  private static int position(byte[] key, byte[] bytes, int from, int[] bounds, int pieces) {
    for (int piece = 0; piece < pieces; piece += 2) {
      int start = from + bounds[2 * piece];
      int end = from + bounds[2 * piece + 1];
      if (Arrays.equals(bytes, start, end, key, 0, key.length)) {
        return bounds[2 * piece + 2] == NULL_BOUND ? -1 : piece + 1;
      }
    }
    return -1;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int pieces = map.run(bytes, from, to);
    if (pieces == DECLINED) {
      return DECLINED;
    }
    int[] ofMap = map.bounds();
    int value = position(key, bytes, from, ofMap, pieces);
    if (value < 0) {
      return 0;
    }
    setPiece(0, ofMap[2 * value], ofMap[2 * value + 1]);
    return 1;
  }

  @Override
  public void shrink() {
    map.shrink();
  }
}
