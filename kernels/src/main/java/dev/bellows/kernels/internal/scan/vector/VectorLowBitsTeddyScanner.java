package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.Teddy;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * Tests three places of {@link Teddy} by their low bits alone, which takes half the look-ups of
 * {@link VectorTeddyScanner} and no shifts.
 *
 * <p>Five bits tell the letters apart, so it suits {@code (?i)refused|denied}. It does not suit
 * {@code \d\d}, since digits share their low bits with common letters. It needs a lane for each
 * value of those bits.
 */
final class VectorLowBitsTeddyScanner extends VectorTeddy {
  private static final byte LOW_BITS = Teddy.LOW_BITS;

  VectorLowBitsTeddyScanner(Teddy teddy) {
    super(teddy, value -> value & LOW_BITS);
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    ByteVector firstTable = ByteVector.fromArray(Lanes.SPECIES, tables, 0);
    ByteVector secondTable = ByteVector.fromArray(Lanes.SPECIES, tables, Lanes.COUNT);
    ByteVector thirdTable = ByteVector.fromArray(Lanes.SPECIES, tables, 2 * Lanes.COUNT);
    int last = to - length;
    int lastLoad = Math.min(last, bytes.length - length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      ByteVector first = ByteVector.fromArray(Lanes.SPECIES, bytes, at + firstOffset);
      ByteVector second = ByteVector.fromArray(Lanes.SPECIES, bytes, at + secondOffset);
      ByteVector third = ByteVector.fromArray(Lanes.SPECIES, bytes, at + thirdOffset);
      VectorMask<Byte> hits =
          first
              .and(LOW_BITS)
              .selectFrom(firstTable)
              .and(second.and(LOW_BITS).selectFrom(secondTable))
              .and(third.and(LOW_BITS).selectFrom(thirdTable))
              .compare(VectorOperators.NE, (byte) 0);
      if (hits.anyTrue()) {
        int found = at + hits.firstTrue();
        return found <= last ? found : NONE;
      }
    }
    return at > last ? NONE : words.find(bytes, at, to);
  }
}
