package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.search.Finder;
import dev.bellows.kernels.internal.text.Utf8;

/**
 * {@code regexp_instr}: {@link #run} gives the character, from 1, at which the first match starts,
 * 0 if there is none, or {@link #DECLINED}.
 */
public final class PositionFinder extends Worker {
  private final Finder finder;

  PositionFinder(Finder finder) {
    this.finder = finder;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int found = finder.first(bytes, from, to);
    if (found != Finder.FOUND) {
      return found == Finder.NONE ? 0 : DECLINED;
    }
    int start = finder.start(0);
    int before = Utf8.classify(bytes, from, start);
    if (before != Utf8.BASIC) {
      // Past a supplementary character, Spark 3 counts UTF-16 units and Spark 4 code points.
      return before == Utf8.ASCII ? start - from + 1 : DECLINED;
    }
    int position = 1;
    for (int at = from; at < start; at += Utf8.lengthFromLead(bytes[at])) {
      position++;
    }
    return position;
  }

  @Override
  public void shrink() {
    finder.shrink();
  }
}
