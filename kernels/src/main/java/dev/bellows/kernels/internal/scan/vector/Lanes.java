package dev.bellows.kernels.internal.scan.vector;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/** The vector shape of the scanners. */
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
}
