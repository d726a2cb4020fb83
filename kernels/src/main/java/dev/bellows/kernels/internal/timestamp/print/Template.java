package dev.bellows.kernels.internal.timestamp.print;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A format that is compiled for one zone: the pieces of its output, in order. Threads share it. */
final class Template {
  private final Piece[] pieces;
  private final Set<Slot> slots;
  private final int maxLength;
  private final @Nullable ZoneStates zoneStates;

  Template(List<Piece> pieces, Set<Slot> slots, int maxLength, @Nullable ZoneStates zoneStates) {
    this.pieces = pieces.toArray(Piece[]::new);
    this.slots = Set.copyOf(slots);
    this.maxLength = maxLength;
    this.zoneStates = zoneStates;
  }

  /** Returns the length of the text, and may overwrite a word after it. */
  int write(Moment moment, byte[] out) {
    int at = 0;
    for (Piece piece : pieces) {
      at = piece.write(moment, out, at);
    }
    return at;
  }

  /** The slots that the pieces read. */
  Set<Slot> slots() {
    return slots;
  }

  int maxLength() {
    return maxLength;
  }

  /** What {@link Slot#ZONE_STATE} counts, or null if the format prints no zone or offset. */
  @Nullable ZoneStates zoneStates() {
    return zoneStates;
  }

  /** An estimate of the bytes that it retains. */
  int weight() {
    return Arrays.stream(pieces).mapToInt(Piece::weight).sum();
  }
}
