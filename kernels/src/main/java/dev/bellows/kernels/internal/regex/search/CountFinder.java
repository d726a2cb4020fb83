package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.text.Utf8;

/**
 * Cuts the runs of a class into the matches of a count such as {@code \p{L}{8,13}}. A run that is
 * too short is passed as a whole, where Java tries it again from each character.
 */
final class CountFinder extends Finder {
  private final RunFinder runs;
  private final int min;
  private final int max;

  /** The characters of the current run that no match has taken. */
  private int left;

  CountFinder(RunFinder runs, int min, int max) {
    super(new int[2]);
    this.runs = runs;
    this.min = min;
    this.max = max;
  }

  @Override
  public int first(byte[] bytes, int from, int to, boolean knownValid) {
    left = 0;
    return runs.startRow(bytes, from, to, knownValid) ? next(bytes, to) : DECLINED;
  }

  @Override
  public int next(byte[] bytes, int to) {
    int start = end(0);
    if (left < min) {
      left = runs.nextOfAtLeast(min, bytes, to);
      if (left == 0) {
        return NONE;
      }
      start = runs.start(0);
    }
    slots[0] = start;
    slots[1] = left <= max ? runs.end(0) : Utf8.skip(bytes, start, to, max);
    left -= Math.min(left, max);
    return FOUND;
  }
}
