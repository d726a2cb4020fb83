package dev.bellows.kernels.internal.regex.prefilter;

import org.jspecify.annotations.Nullable;

/** Walks back from a place inside a match to the earliest position at which it can have started. */
final class ReverseScan {
  private final int maxBytes;
  private final boolean @Nullable [] alphabet;

  ReverseScan(Extent part) {
    maxBytes = part.maxBytes();
    // An answer that is too early is safe, so skip the walk where it would rule out few positions.
    boolean walks = part.minBytes() < part.maxBytes() && !part.isBoundless();
    alphabet = walks ? part.alphabet().toTable() : null;
  }

  /** A position from {@code floor} to {@code place}. It can be inside a character. */
  int earliestStart(byte[] bytes, int floor, int place) {
    int earliest = Math.max(floor, place - maxBytes);
    boolean[] passable = alphabet;
    if (passable == null) {
      return earliest;
    }
    int at = place;
    while (at > earliest && passable[bytes[at - 1] & 0xFF]) {
      at--;
    }
    return at;
  }
}
