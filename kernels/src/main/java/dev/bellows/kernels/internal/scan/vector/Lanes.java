package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.ByteRange;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** The vector shape of the scanners, and their test of a range. */
final class Lanes {
  /** Rows are short, so 512 bits gain little, and they slow the clock of some processors. */
  static final VectorSpecies<Byte> SPECIES =
      ByteVector.SPECIES_PREFERRED.length() >= 32 ? ByteVector.SPECIES_256 : ByteVector.SPECIES_128;

  static final int COUNT = SPECIES.length();

  /**
   * {@link #COUNT}, hidden from C2 by not being final. It gives a loop with a constant step a
   * prologue and an epilogue, which cost more than the few rounds that a row takes.
   */
  static int step = COUNT;

  private Lanes() {}

  /**
   * Adding this moves a range to the lowest signed byte, so that one signed comparison, with its
   * {@link #limit}, tests both its ends. Null stands for no byte.
   */
  static byte shift(@Nullable ByteRange range) {
    return range == null ? 0 : (byte) (Byte.MIN_VALUE - range.low());
  }

  static byte limit(@Nullable ByteRange range) {
    return (byte) (Byte.MIN_VALUE + (range == null ? 0 : range.high() - range.low() + 1));
  }
}
