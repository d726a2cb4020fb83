package dev.bellows.kernels.internal.regex.dfa;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.kernels.internal.regex.text.Neighbour;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Sorts characters into the columns of a DFA's table: those that a pattern cannot tell apart share
 * one.
 */
final class Alphabet {
  /** The column of each byte that is not ASCII. It is never filled in, so the walk stops there. */
  static final int UNDECODED = 0;

  static final int END_OF_ROW = 1;
  private static final int FIRST_CLASS = 2;
  private static final int MOST_WORK = 2_000_000;

  private static final int PAGE_BITS = 8;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  /** Rows in one alphabetic script touch about this many pages. */
  private static final int USUAL_PAGES = 4;

  /**
   * The columns of the characters up to U+FFFF that rows have had, and {@link #UNDECODED} for the
   * others. Threads fill it in without a lock: a write that is lost or not yet seen is done again.
   */
  private final char[] @Nullable [] pages = new char[(Character.MAX_VALUE + 1) / PAGE_SIZE][];

  /** The column of each unsigned byte. */
  final char[] byteColumns = new char[256];

  /** Where each stretch of code points that lie in the same sets starts. */
  private final int[] starts;

  private final int[] classOfStretch;
  private final int[] samples;

  /** If the pattern has {@code \b}, each class has a second column for its word characters. */
  private final @Nullable IntPredicate words;

  private Alphabet(int[] starts, int[] classOfStretch, int classes, @Nullable IntPredicate words) {
    this.starts = starts;
    this.classOfStretch = classOfStretch;
    this.words = words;
    samples = new int[classes];
    for (int stretch = 0; stretch < starts.length; stretch++) {
      samples[classOfStretch[stretch]] = starts[stretch];
    }
    for (int ascii = 0; ascii < 0x80; ascii++) {
      byteColumns[ascii] = (char) findColumn(ascii);
    }
  }

  /** Empty if the sets overlap in so many ways that sorting would take long, or columns run out. */
  static Optional<Alphabet> of(Collection<CodePointSet> sets, @Nullable IntPredicate words) {
    int[] starts = startsOfStretches(sets);
    int[] classes = new int[starts.length];
    int issued = 0;
    int work = 0;
    for (CodePointSet set : sets) {
      // The part of each class that lies in the set becomes a class of its own.
      Map<Integer, Integer> inside = new HashMap<>();
      for (int range = 0; range < set.rangeCount(); range++) {
        for (int i = Arrays.binarySearch(starts, set.low(range));
            starts[i] <= set.high(range);
            i++) {
          inside.putIfAbsent(classes[i], issued + inside.size() + 1);
          classes[i] = inside.getOrDefault(classes[i], 0);
          work++;
        }
      }
      issued += inside.size();
      if (work > MOST_WORK) {
        return Optional.empty();
      }
    }
    // Number the classes in order of first appearance, so that those of ASCII get low columns.
    Map<Integer, Integer> dense = new HashMap<>();
    for (int i = 0; i < classes.length; i++) {
      dense.putIfAbsent(classes[i], dense.size());
      classes[i] = dense.getOrDefault(classes[i], 0);
    }
    Alphabet alphabet = new Alphabet(starts, classes, dense.size(), words);
    return alphabet.width() <= Character.MAX_VALUE ? Optional.of(alphabet) : Optional.empty();
  }

  private static int[] startsOfStretches(Collection<CodePointSet> sets) {
    int count = 1;
    for (CodePointSet set : sets) {
      count += 2 * set.rangeCount();
    }
    int[] edges = new int[count];
    for (CodePointSet set : sets) {
      for (int range = 0; range < set.rangeCount(); range++) {
        edges[--count] = set.low(range);
        edges[--count] = set.high(range) + 1;
      }
    }
    Arrays.sort(edges);
    int distinct = 1;
    for (int edge : edges) {
      if (edge != edges[distinct - 1]) {
        edges[distinct++] = edge;
      }
    }
    return Arrays.copyOf(edges, distinct);
  }

  int width() {
    return FIRST_CLASS + samples.length * columnsPerClass();
  }

  int weight() {
    return Character.BYTES * (byteColumns.length + USUAL_PAGES * PAGE_SIZE)
        + Integer.BYTES * (pages.length + 2 * starts.length + samples.length);
  }

  /** {@link #UNDECODED} for an accent mark if the pattern has {@code \b}, which no column suits. */
  int column(int codePoint) {
    int index = codePoint >>> PAGE_BITS;
    if (index >= pages.length) {
      return findColumn(codePoint);
    }
    char[] page = pages[index];
    int known = page == null ? UNDECODED : page[codePoint & (PAGE_SIZE - 1)];
    return known != UNDECODED ? known : remember(codePoint);
  }

  private int remember(int codePoint) {
    char[] page = pages[codePoint >>> PAGE_BITS];
    if (page == null) {
      page = new char[PAGE_SIZE];
      pages[codePoint >>> PAGE_BITS] = page;
    }
    int column = findColumn(codePoint);
    if (column != UNDECODED) {
      page[codePoint & (PAGE_SIZE - 1)] = (char) column;
    }
    return column;
  }

  private int findColumn(int codePoint) {
    int found = Arrays.binarySearch(starts, codePoint);
    int column = FIRST_CLASS + classOfStretch[found >= 0 ? found : -found - 2] * columnsPerClass();
    if (words == null) {
      return column;
    }
    return words.test(codePoint) ? column + 1 : Neighbour.isMark(codePoint) ? UNDECODED : column;
  }

  /** A character that is in the same sets as all of the column's. */
  int sample(int column) {
    return samples[(column - FIRST_CLASS) / columnsPerClass()];
  }

  Neighbour neighbour(int column) {
    return column == END_OF_ROW
        ? Neighbour.EDGE
        : Neighbour.of(sample(column), (column - FIRST_CLASS) % columnsPerClass() == 1);
  }

  private int columnsPerClass() {
    return words == null ? 1 : 2;
  }
}
