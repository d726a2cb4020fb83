package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.List;
import java.util.Optional;

/**
 * Finds one test that rules out a whole choice, if its branches start with the same class and all
 * need a delimiter after it. Their first byte cannot tell such branches apart.
 *
 * <p>Each form of an IPv6 address has a colon after its first hex digits, so on {@code 10.0.0.1}
 * none has to be tried. {@code 1\d\d|2[0-4]\d|\d\d?} does not qualify: a match can be all digits.
 */
final class Delimiter {
  private static final int FEWEST_BRANCHES = 3;
  private static final int MOST_DELIMITERS = 3;

  /** Keeps the test's cost constant. A longer run passes it. */
  private static final int LONGEST_RUN = 16;

  private final ByteSet run;
  private ByteSet delimiters = ByteSet.NONE;

  private Delimiter(ByteSet run) {
    this.run = run;
  }

  /** A look-ahead that holds wherever the choice can match. */
  static Optional<Look> lookAhead(Choice choice) {
    List<Node> branches = choice.branches();
    if (branches.size() < FEWEST_BRANCHES) {
      return Optional.empty();
    }
    ByteSet run = Shapes.firstBytes(branches.get(0));
    Delimiter search = new Delimiter(run);
    if (branches.stream().map(Shapes::firstBytes).filter(run::intersects).count() < FEWEST_BRANCHES
        || search.canStayInRun(choice)
        || search.delimiters.members().length > MOST_DELIMITERS
        || !ByteSet.ASCII.containsAll(run.union(search.delimiters))) {
      return Optional.empty();
    }
    Node skip = new Repeat(anyOf(run), 0, LONGEST_RUN, Greed.POSSESSIVE, 0);
    Node body = Node.sequence(List.of(skip, anyOf(run.union(search.delimiters))));
    return Optional.of(new Look(body, /* behind= */ false, /* negated= */ false));
  }

  /**
   * Whether a match of the node may have no byte outside the run. Adds to the delimiters each byte
   * that can be the first one outside it.
   */
  private boolean canStayInRun(Node node) {
    if (node instanceof Chars chars) {
      delimiters = delimiters.union(chars.set().leadBytes().minus(run));
      return chars.set().leadBytes().intersects(run);
    } else if (node instanceof Look) {
      return true;
    } else if (node instanceof Repeat repeat) {
      return canStayInRun(repeat.body()) || repeat.min() == 0;
    } else if (node instanceof Choice choice) {
      boolean any = false;
      for (Node branch : choice.branches()) {
        any |= canStayInRun(branch);
      }
      return any;
    }
    for (Node item : node.children()) {
      if (!canStayInRun(item)) {
        return false;
      }
    }
    return true;
  }

  private static Chars anyOf(ByteSet ascii) {
    return new Chars(CodePointSet.of(ascii.members()));
  }
}
