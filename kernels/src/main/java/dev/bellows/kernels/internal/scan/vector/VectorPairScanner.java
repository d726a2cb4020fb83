package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.BytePair;
import dev.bellows.kernels.internal.scan.Scanner;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;

/** Tests a {@link BytePair} at a vector of positions at a time. */
final class VectorPairScanner extends Scanner {
  private final Scanner words;
  private final int length;
  private final int firstOffset;
  private final int secondOffset;
  private final byte firstFold;
  private final byte firstShift;
  private final byte firstLimit;
  private final byte secondFold;
  private final byte secondShift;
  private final byte secondLimit;

  VectorPairScanner(BytePair pair) {
    words = pair.onWords();
    length = pair.length();
    firstOffset = pair.firstOffset();
    secondOffset = pair.secondOffset();
    firstFold = (byte) pair.first().fold();
    firstShift = Lanes.shift(pair.first());
    firstLimit = Lanes.limit(pair.first());
    secondFold = (byte) pair.second().fold();
    secondShift = Lanes.shift(pair.second());
    secondLimit = Lanes.limit(pair.second());
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    int last = to - length;
    int lastLoad = Math.min(last, bytes.length - length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      ByteVector first = ByteVector.fromArray(Lanes.SPECIES, bytes, at + firstOffset);
      ByteVector second = ByteVector.fromArray(Lanes.SPECIES, bytes, at + secondOffset);
      VectorMask<Byte> hits =
          first
              .or(firstFold)
              .add(firstShift)
              .lt(firstLimit)
              .and(second.or(secondFold).add(secondShift).lt(secondLimit));
      if (hits.anyTrue()) {
        int found = at + hits.firstTrue();
        return found <= last ? found : NONE;
      }
    }
    return at > last ? NONE : words.find(bytes, at, to);
  }
}
