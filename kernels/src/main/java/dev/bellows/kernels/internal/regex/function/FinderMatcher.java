package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.regex.search.Finder;

/** Answers booleans with an engine for spans, for the patterns and rows that a DFA cannot take. */
final class FinderMatcher extends RowMatcher {
  private final Finder finder;

  FinderMatcher(Finder finder) {
    this.finder = finder;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    return finder.first(bytes, from, to);
  }

  @Override
  public void shrink() {
    finder.shrink();
  }
}
