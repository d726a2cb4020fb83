package dev.bellows.kernels.internal.scan.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.bellows.kernels.internal.scan.Teddy;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * Tests three places of {@link Teddy} at a vector of positions at a time.
 *
 * <p>Each half of a byte looks up the buckets that accept some byte with that half there. A bucket
 * that survives all six look-ups is a hit.
 */
final class VectorTeddyScanner extends VectorTeddy {
  private static final byte LOW_HALF = 0x0F;

  /** On a shorter row, words are done before the tables are loaded. */
  private static final int FEWEST_BYTES = 24;

  VectorTeddyScanner(Teddy teddy) {
    super(teddy, value -> value & LOW_HALF, value -> value >>> 4);
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    if (to - from < FEWEST_BYTES) {
      return words.find(bytes, from, to);
    }
    ByteVector firstLow = ByteVector.fromArray(Lanes.SPECIES, tables, 0);
    ByteVector firstHigh = ByteVector.fromArray(Lanes.SPECIES, tables, Lanes.COUNT);
    ByteVector secondLow = ByteVector.fromArray(Lanes.SPECIES, tables, 2 * Lanes.COUNT);
    ByteVector secondHigh = ByteVector.fromArray(Lanes.SPECIES, tables, 3 * Lanes.COUNT);
    ByteVector thirdLow = ByteVector.fromArray(Lanes.SPECIES, tables, 4 * Lanes.COUNT);
    ByteVector thirdHigh = ByteVector.fromArray(Lanes.SPECIES, tables, 5 * Lanes.COUNT);
    int last = to - length;
    int lastLoad = Math.min(last, bytes.length - length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      ByteVector first = ByteVector.fromArray(Lanes.SPECIES, bytes, at + firstOffset);
      ByteVector second = ByteVector.fromArray(Lanes.SPECIES, bytes, at + secondOffset);
      ByteVector third = ByteVector.fromArray(Lanes.SPECIES, bytes, at + thirdOffset);
      // x86 shifts no bytes, and C2's stand-in costs more than a shift of shorts and a mask.
      ByteVector firstShifted = first.reinterpretAsShorts().lanewise(LSHR, 4).reinterpretAsBytes();
      ByteVector secondShifted =
          second.reinterpretAsShorts().lanewise(LSHR, 4).reinterpretAsBytes();
      ByteVector thirdShifted = third.reinterpretAsShorts().lanewise(LSHR, 4).reinterpretAsBytes();
      VectorMask<Byte> hits =
          first
              .and(LOW_HALF)
              .selectFrom(firstLow)
              .and(firstShifted.and(LOW_HALF).selectFrom(firstHigh))
              .and(second.and(LOW_HALF).selectFrom(secondLow))
              .and(secondShifted.and(LOW_HALF).selectFrom(secondHigh))
              .and(third.and(LOW_HALF).selectFrom(thirdLow))
              .and(thirdShifted.and(LOW_HALF).selectFrom(thirdHigh))
              .compare(VectorOperators.NE, (byte) 0);
      if (hits.anyTrue()) {
        int found = at + hits.firstTrue();
        return found <= last ? found : NONE;
      }
    }
    return at > last ? NONE : words.find(bytes, at, to);
  }
}
