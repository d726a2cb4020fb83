package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.backtrack.Backtracker;
import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Finds the matches of a row one after another, as {@code Matcher.find} does. It belongs to one
 * thread. It declines a row that is not valid UTF-8, unless that can change no match.
 */
public abstract class Finder {
  public static final int DECLINED = Worker.DECLINED;
  public static final int NONE = 0;
  public static final int FOUND = 1;

  /** The start and end of the match, then those of each wanted group. */
  final int[] slots;

  Finder(int[] slots) {
    this.slots = slots;
  }

  /**
   * Starts on a row, outside of which anchors and look-behinds see nothing.
   *
   * @return {@link #FOUND}, {@link #NONE} or {@link #DECLINED}
   */
  public final int first(byte[] bytes, int from, int to) {
    return first(bytes, from, to, false);
  }

  /** The same, for a caller that may know the row to be valid UTF-8. */
  public abstract int first(byte[] bytes, int from, int to, boolean knownValid);

  /** Goes on in the same row after {@link #FOUND}. */
  public abstract int next(byte[] bytes, int to);

  /** After {@link #FOUND}, the number of the row's later matches, or {@link #DECLINED}. */
  public int countRest(byte[] bytes, int to) {
    int count = 0;
    int found = next(bytes, to);
    for (; found == FOUND; found = next(bytes, to)) {
      count++;
    }
    return found == DECLINED ? DECLINED : count;
  }

  /**
   * Allows it to pass over the matches that are just one ASCII byte, for a caller that would put
   * that very byte in their place.
   *
   * @param value the class of that byte alone, or null for none
   */
  public void leaveOut(@Nullable ByteClass value) {}

  /** Where a span of the last match starts. Span 0 is the match, and the wanted groups follow. */
  public final int start(int span) {
    return slots[2 * span];
  }

  public final int end(int span) {
    return slots[2 * span + 1];
  }

  /**
   * Whether a span of the last match starts between the halves of a surrogate pair. No span ends
   * there unless it is empty.
   */
  public final boolean startsInsidePair(int span, byte[] bytes, int to) {
    int start = start(span);
    return start < to && Utf8.isContinuation(bytes[start]);
  }

  /** Whether the span's group took part in the last match. */
  public final boolean has(int span) {
    return end(span) != Backtracker.UNSET;
  }

  /** Lets go of the row, and of scratch that it grew. */
  public void shrink() {}
}
