package dev.bellows.analyzer.internal.regex.tree;

import java.util.List;
import java.util.function.Predicate;

/** A part of a pattern. Flags are already applied: {@code (?i)a} is the set of a and A. */
public sealed interface Node {
  /** The maximum of a count that has none. */
  int UNBOUNDED = Integer.MAX_VALUE;

  /** One character out of a set. */
  record Chars(CodePointSet set) implements Node {}

  record Sequence(List<Node> items) implements Node {
    public static final Node EMPTY = new Sequence(List.of());
  }

  /** Branches, in the order in which they are tried. */
  record Choice(List<Node> branches) implements Node {}

  /** A count. Only a {@link Chars} body is possessive; other bodies get {@link Atomic} nodes. */
  record Repeat(Node body, int min, int max, Greed greed, int offset) implements Node {
    /** Whether Java runs this as a loop, and not as the two-way choice of {@code ?}. */
    public boolean isLoop() {
      return min != 0 || max != 1;
    }

    public Repeat withCount(int newMin, int newMax) {
      return new Repeat(body, newMin, newMax, greed, offset);
    }
  }

  record Capture(int group, Node body, int offset) implements Node {}

  record Assertion(Anchor anchor) implements Node {}

  record Look(Node body, boolean behind, boolean negated) implements Node {}

  /** Matches as its body first does, and never gives anything back. */
  record Atomic(Node body) implements Node {}

  /**
   * The text that a group, which ends earlier in the pattern, last captured. It fails if the group
   * has captured nothing.
   *
   * @param outline a count of one class that matches all that the reference can, and more. It is
   *     the node's child, so what holds for every match of the children holds for the reference.
   */
  record BackReference(int group, CaseRule caseRule, Repeat outline) implements Node {}

  /** Which characters a {@link BackReference} takes for the same. */
  enum CaseRule {
    SAME_CASE,
    ANY_ASCII_CASE,
    ANY_UNICODE_CASE
  }

  enum Greed {
    GREEDY,
    LAZY,
    POSSESSIVE
  }

  static Node sequence(List<Node> items) {
    return items.size() == 1 ? items.get(0) : new Sequence(List.copyOf(items));
  }

  static Node choice(List<Node> branches) {
    return branches.size() == 1 ? branches.get(0) : new Choice(List.copyOf(branches));
  }

  /** The items of a sequence, or else this node alone. */
  default List<Node> asItems() {
    return this instanceof Sequence sequence ? sequence.items() : List.of(this);
  }

  default List<Node> children() {
    if (this instanceof Sequence sequence) {
      return sequence.items();
    } else if (this instanceof Choice choice) {
      return choice.branches();
    } else if (this instanceof Repeat repeat) {
      return List.of(repeat.body());
    } else if (this instanceof Capture capture) {
      return List.of(capture.body());
    } else if (this instanceof Look look) {
      return List.of(look.body());
    } else if (this instanceof Atomic atomic) {
      return List.of(atomic.body());
    } else if (this instanceof BackReference reference) {
      return List.of(reference.outline());
    }
    return List.of();
  }

  /** Whether this node or any below it passes the test. */
  default boolean has(Predicate<Node> test) {
    if (test.test(this)) {
      return true;
    }
    for (Node child : children()) {
      if (child instanceof Chars ? test.test(child) : child.has(test)) {
        return true;
      }
    }
    return false;
  }
}
