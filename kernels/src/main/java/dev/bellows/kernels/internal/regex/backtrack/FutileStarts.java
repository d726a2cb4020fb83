package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.scan.LineEnd;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Knows further positions at which no match can start, once an attempt has failed. */
sealed interface FutileStarts {
  /** A shorter count is as quick to try again as to pass. */
  int SHORTEST_COUNT = 5;

  /** No match starts after {@code failed} and before the returned position. */
  int end(byte[] bytes, int failed, int to);

  /** Null if the way in which the pattern starts rules nothing out. */
  static @Nullable FutileStarts of(Regex regex, BitSet referencedGroups) {
    Node head = regex.root();
    boolean startIsRead = false;
    while ((head instanceof Sequence || head instanceof Capture) && !head.children().isEmpty()) {
      startIsRead |= head instanceof Capture capture && referencedGroups.get(capture.group());
      head = head.children().get(0);
    }
    if (head instanceof Assertion assertion && assertion.anchor() == Anchor.WORD_BOUNDARY) {
      return new RestOfWord(WordBoundaries.of(regex.wordCharacters()));
    } else if (head instanceof Assertion assertion
        && (assertion.anchor() == Anchor.LINE_START
            || assertion.anchor() == Anchor.UNIX_LINE_START)) {
      return new RestOfLine();
    } else if (head instanceof Repeat count && count.body() instanceof Chars chars) {
      int longest = startIsRead ? count.min() - 1 : count.max();
      return longest < SHORTEST_COUNT ? null : new RestOfRun(CharClass.of(chars.set()), longest);
    }
    return null;
  }

  /** For a pattern that starts with {@code (?m)^}. */
  record RestOfLine() implements FutileStarts {
    @Override
    public int end(byte[] bytes, int failed, int to) {
      return LineEnd.find(bytes, failed, to) + 1;
    }
  }

  /** For a pattern that starts with {@code \b}. */
  record RestOfWord(WordBoundaries words) implements FutileStarts {
    @Override
    public int end(byte[] bytes, int failed, int to) {
      return words.endOfWord(bytes, failed, to);
    }
  }

  /**
   * For a pattern that starts with a count of one class. If the count could take the whole run,
   * starting later in it could only try some of the same ways again. That is not so if a
   * back-reference reads the run, unless it is too short for the count.
   *
   * @param longest the most characters of a run for which this holds
   */
  record RestOfRun(CharClass chars, int longest) implements FutileStarts {
    @Override
    public int end(byte[] bytes, int failed, int to) {
      int end = chars.take(bytes, failed, to, 0, longest);
      return longest == Node.UNBOUNDED || chars.takeOne(bytes, end, to) < 0 ? end : failed;
    }
  }
}
