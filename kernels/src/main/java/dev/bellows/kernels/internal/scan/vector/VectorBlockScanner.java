package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.AnyByte;
import dev.bellows.kernels.internal.scan.BlockScanner;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** Finds {@link AnyByte}. */
final class VectorBlockScanner extends BlockScanner {
  /** Before Java 18, C2 has no instruction for a mask's bits. */
  private static final boolean MASKS_HAVE_BITS = Runtime.version().feature() >= 18;

  /** Each lane's bit within its group of eight. */
  private static final ByteVector BITS =
      ByteVector.broadcast(Lanes.SPECIES, (byte) 1)
          .lanewise(VectorOperators.LSHL, ByteVector.zero(Lanes.SPECIES).addIndex(1).and((byte) 7));

  /** For each four lanes, the factor that moves their bits to their group's byte. */
  private static final IntVector PLACES =
      IntVector.fromArray(
          Lanes.SPECIES.withLanes(int.class),
          IntStream.range(0, Lanes.COUNT / 4).map(four -> 1 << (four / 2 * Byte.SIZE)).toArray(),
          0);

  private final byte first;
  private final byte second;
  private final byte third;
  private final BlockScanner words;

  VectorBlockScanner(AnyByte needle) {
    first = needle.first();
    second = needle.second();
    third = needle.third();
    words = needle.onWords();
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    int lastLoad = Math.min(to - 1, bytes.length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      VectorMask<Byte> sought = soughtAt(bytes, at);
      if (sought.anyTrue()) {
        int found = at + sought.firstTrue();
        return found < to ? found : NONE;
      }
    }
    return words.find(bytes, at, to);
  }

  @Override
  public long mark(byte[] bytes, int block, int to) {
    int lastLoad = bytes.length - Lanes.COUNT;
    if (lastLoad < 0) {
      return words.mark(bytes, block, to);
    }
    int length = Math.min(to - block, BLOCK_BYTES);
    long marks = 0;
    for (int i = 0; i < length; i += Lanes.step) {
      // A load at the array's end overlaps the one before it.
      int load = Math.min(block + i, lastLoad);
      marks |= markVector(bytes, load) >>> (block + i - load) << i;
    }
    return lowestBits(marks, length);
  }

  private VectorMask<Byte> soughtAt(byte[] bytes, int at) {
    ByteVector text = ByteVector.fromArray(Lanes.SPECIES, bytes, at);
    return text.eq(first).or(text.eq(second)).or(text.eq(third));
  }

  private long markVector(byte[] bytes, int at) {
    VectorMask<Byte> sought = soughtAt(bytes, at);
    if (MASKS_HAVE_BITS) {
      return sought.toLong();
    }
    // The product has the sum of an int's four bytes in its highest.
    return Integer.toUnsignedLong(
        ByteVector.zero(Lanes.SPECIES)
            .blend(BITS, sought)
            .reinterpretAsInts()
            .mul(0x0101_0101)
            .lanewise(VectorOperators.LSHR, 24)
            .mul(PLACES)
            .reduceLanes(VectorOperators.OR));
  }
}
