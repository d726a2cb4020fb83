package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.StringStop;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** Finds a {@link StringStop}. Bytes beyond ASCII are negative, and so below the quote too. */
final class VectorStringScanner extends Scanner {
  private final Scanner words = new StringStop().onWords();

  @Override
  public int find(byte[] bytes, int from, int to) {
    int lastLoad = Math.min(to - 1, bytes.length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      ByteVector text = ByteVector.fromArray(Lanes.SPECIES, bytes, at);
      VectorMask<Byte> stops =
          text.lanewise(VectorOperators.XOR, (byte) StringStop.QUOTE_FLIP)
              .lt((byte) StringStop.AFTER_FLIPPED_QUOTE)
              .or(text.eq((byte) '\\'));
      if (stops.anyTrue()) {
        int stop = at + stops.firstTrue();
        return stop < to ? stop : NONE;
      }
    }
    return words.find(bytes, at, to);
  }
}
