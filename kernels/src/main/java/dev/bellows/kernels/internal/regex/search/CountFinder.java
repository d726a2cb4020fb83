package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.Words;

/**
 * Cuts the runs of a class into the matches of a count such as {@code \p{L}{8,13}}. A run that is
 * too short is passed as a whole, where Java tries it again from each character.
 */
final class CountFinder extends Finder {
  private final RunFinder runs;
  private final int min;
  private final int max;

  CountFinder(RunFinder runs, int min, int max) {
    super(new int[2]);
    this.runs = runs;
    this.min = min;
    this.max = max;
  }

  @Override
  public int first(byte[] bytes, int from, int to, boolean knownValid) {
    int found = runs.first(bytes, from, to, knownValid);
    return found == FOUND ? cut(bytes, runs.start(0), to) : found;
  }

  @Override
  public int next(byte[] bytes, int to) {
    return cut(bytes, end(0), to);
  }

  /** The first match from a place in the current run on. */
  private int cut(byte[] bytes, int from, int to) {
    for (int start = from; !take(bytes, start, runs.end(0)); start = runs.start(0)) {
      if (runs.next(bytes, to) == NONE) {
        return NONE;
      }
    }
    return FOUND;
  }

  /** Takes as many characters as the count allows, and says whether they are enough. */
  private boolean take(byte[] bytes, int start, int runEnd) {
    if (runEnd - start < min) {
      return false;
    }
    int at = start;
    int taken = 0;
    for (; at < runEnd; at += Long.BYTES) {
      long starts = characterStarts(Words.getPadded(bytes, at), runEnd - at);
      if (Long.bitCount(starts) > max - taken) {
        for (; taken < max; taken++) {
          starts &= starts - 1;
        }
        at += Words.firstMarked(starts);
        break;
      }
      taken += Long.bitCount(starts);
    }
    slots[0] = start;
    slots[1] = Math.min(at, runEnd);
    return taken >= min;
  }

  /** Sets the top bit of each of the word's first {@code count} bytes that starts a character. */
  private static long characterStarts(long word, int count) {
    long inRun = -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - count));
    return (~word | word << 1) & Words.TOP_BITS & inRun;
  }
}
