package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.AsciiCopy;
import dev.bellows.kernels.internal.scan.ByteRange;
import dev.bellows.kernels.internal.scan.CopyingScanner;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;

/** Runs an {@link AsciiCopy}. It makes every test, since one costs less than a branch would. */
final class VectorCopyingScanner extends CopyingScanner {
  private static final int HEAD_BYTES = 2 * Long.BYTES;

  private final CopyingScanner words;
  private final byte flipsShift;
  private final byte flipsLimit;
  private final byte afterSpaceShift;
  private final byte afterSpaceLimit;
  private final byte stopsShift;
  private final byte stopsLimit;

  VectorCopyingScanner(AsciiCopy needle) {
    words = needle.onWords();
    flipsShift = Lanes.shift(needle.flips());
    flipsLimit = Lanes.limit(needle.flips());
    afterSpaceShift = Lanes.shift(needle.flipsAfterSpace());
    afterSpaceLimit = Lanes.limit(needle.flipsAfterSpace());
    stopsShift = Lanes.shift(needle.stops());
    stopsLimit = Lanes.limit(needle.stops());
  }

  @Override
  public int copy(
      byte[] bytes, int from, int to, boolean afterSpace, byte @Nullable [] target, int shift) {
    // Words take the start: many runs end there, and a vector needs the byte before its own.
    int head = from + Math.min(HEAD_BYTES, to - from);
    int at = words.copy(bytes, from, head, afterSpace, target, shift);
    return at < head || at == to ? at : copyRest(bytes, at, to, target, shift);
  }

  private int copyRest(byte[] bytes, int from, int to, byte @Nullable [] target, int shift) {
    int lastLoad = Math.min(to - 1, bytes.length - Lanes.COUNT);
    int at = from;
    for (; at <= lastLoad; at += Lanes.step) {
      ByteVector text = ByteVector.fromArray(Lanes.SPECIES, bytes, at);
      if (target != null) {
        VectorMask<Byte> afterSpace =
            ByteVector.fromArray(Lanes.SPECIES, bytes, at - 1).eq((byte) ' ');
        ByteVector flipped = text.lanewise(VectorOperators.XOR, (byte) ByteRange.CASE_BIT);
        text.blend(flipped, text.add(flipsShift).lt(flipsLimit))
            .blend(text.blend(flipped, text.add(afterSpaceShift).lt(afterSpaceLimit)), afterSpace)
            .intoArray(target, at + shift);
      }
      VectorMask<Byte> stops = text.lt((byte) 0).or(text.add(stopsShift).lt(stopsLimit));
      if (stops.anyTrue()) {
        return Math.min(to, at + stops.firstTrue());
      }
    }
    return at < to ? words.copy(bytes, at, to, bytes[at - 1] == ' ', target, shift) : to;
  }
}
