package dev.bellows.kernels.internal.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The brackets, commas, keys and white space between one scalar and the next, such as <code>
 * },"page":{"url":</code>, and what they do to the <em>state</em> of a walk: the open brackets, and
 * where it is among the wanted {@link Place}s.
 */
final class Gap extends Spelling {
  /**
   * The open brackets are a stack of bits: 1 for an object and 0 for an array, the innermost
   * lowest, under a 1 that marks the top.
   */
  static final long EMPTY = 1;

  static final int[] NO_MARKS = {};

  /** Stands nowhere, ends in the state in which a walk begins, and is never changed. */
  static final Gap NONE = new Gap();

  // The state after it.
  long stack = EMPTY;

  /** The innermost place whose value has begun and not ended. */
  @Nullable Place inside;

  /** That of the current element, if {@link #inside} is an array. */
  int index = -1;

  /**
   * In pairs: the slot of a place's start or end, and that position, counted from the gap's start.
   */
  int[] marks = NO_MARKS;

  int markCount;

  // Two gaps that have followed it.
  Gap likely;
  Gap lessLikely;

  // For one that is kept: the state before it, and the chain of its table.
  long stackBefore;
  long placeBefore;
  @Nullable Gap nextInBucket;

  private Gap() {
    likely = this;
    lessLikely = this;
  }

  /** One with the same state, marks and length as another. Nothing has followed it yet. */
  Gap(Gap model) {
    length = model.length;
    stack = model.stack;
    inside = model.inside;
    index = model.index;
    markCount = model.markCount;
    marks = markCount == 0 ? NO_MARKS : Arrays.copyOf(model.marks, markCount);
    likely = NONE;
    lessLikely = NONE;
  }

  /** {@link #inside} and {@link #index} as one number. */
  long place() {
    return inside == null ? -1 : (long) inside.number << Integer.SIZE | (index + 1);
  }

  /** It must not be the mere start of a longer gap. */
  boolean isAt(byte[] bytes, int at, int to) {
    return standsAt(bytes, at)
        && (stack == EMPTY || startsScalar(JsonScanner.peek(bytes, at + length, to)));
  }

  private static boolean startsScalar(int b) {
    return b > ' ' && (b < '[' || (b > ']' && b != '{'));
  }
}
