package dev.bellows.analyzer.internal.regex.tree;

import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Facts that hold for every match of a node. Lengths saturate at {@link Node#UNBOUNDED}. */
public final class Shapes {
  private Shapes() {}

  public static boolean canBeEmpty(Node node) {
    if (node instanceof Chars) {
      return false;
    } else if (node instanceof Look || (node instanceof Repeat repeat && repeat.min() == 0)) {
      return true;
    }
    boolean anySuffices = node instanceof Choice;
    for (Node child : node.children()) {
      if (canBeEmpty(child) == anySuffices) {
        return anySuffices;
      }
    }
    return !anySuffices;
  }

  public static int minChars(Node node) {
    return length(node, set -> 1, false);
  }

  public static int maxChars(Node node) {
    return length(node, set -> 1, true);
  }

  public static int minBytes(Node node) {
    return length(node, CodePointSet::minBytes, false);
  }

  public static int maxBytes(Node node) {
    return length(node, CodePointSet::maxBytes, true);
  }

  public static int saturated(long length) {
    return (int) Math.min(length, Node.UNBOUNDED);
  }

  private static int length(Node node, ToIntFunction<CodePointSet> unit, boolean longest) {
    if (node instanceof Chars chars) {
      return unit.applyAsInt(chars.set());
    } else if (node instanceof Look) {
      return 0;
    } else if (node instanceof Repeat repeat) {
      long count = longest ? repeat.max() : repeat.min();
      return saturated(count * length(repeat.body(), unit, longest));
    }
    boolean choice = node instanceof Choice;
    long total = choice && !longest ? Node.UNBOUNDED : 0;
    for (Node child : node.children()) {
      int part = length(child, unit, longest);
      total = !choice ? total + part : longest ? Math.max(total, part) : Math.min(total, part);
    }
    return saturated(total);
  }

  /** The bytes that a match which is not empty can start with. */
  public static ByteSet firstBytes(Node node) {
    if (node instanceof Chars chars) {
      return chars.set().leadBytes();
    }
    ByteSet first = ByteSet.NONE;
    for (Node child : consumingChildren(node)) {
      first = first.union(firstBytes(child));
      if (!(node instanceof Choice) && !canBeEmpty(child)) {
        break;
      }
    }
    return first;
  }

  /** The bytes that can be anywhere in a match. */
  public static ByteSet alphabet(Node node) {
    ByteSet alphabet = node instanceof Chars chars ? chars.set().allBytes() : ByteSet.NONE;
    for (Node child : consumingChildren(node)) {
      alphabet = alphabet.union(alphabet(child));
    }
    return alphabet;
  }

  /** Whether every match starts where the row does. */
  public static boolean isAnchoredAtStart(Node node) {
    return isAnchored(node, false, anchor -> anchor == Anchor.START);
  }

  /** Whether every match ends where the row does, or before its final line terminator. */
  public static boolean isAnchoredAtEnd(Node node) {
    return isAnchored(node, true, anchor -> anchor == Anchor.END || anchor.endsLastLine());
  }

  private static boolean isAnchored(Node node, boolean atEnd, Predicate<Anchor> kind) {
    if (node instanceof Assertion assertion) {
      return kind.test(assertion.anchor());
    } else if (node instanceof Choice choice) {
      return choice.branches().stream().allMatch(branch -> isAnchored(branch, atEnd, kind));
    }
    List<Node> children = consumingChildren(node);
    return !(node instanceof Repeat)
        && !children.isEmpty()
        && isAnchored(children.get(atEnd ? children.size() - 1 : 0), atEnd, kind);
  }

  /** The nodes in the tree once each count is written out, but for counts of one character. */
  public static int unrolledSize(Node node) {
    long size = 1;
    for (Node child : node.children()) {
      size += child instanceof Chars ? 1 : unrolledSize(child);
    }
    if (node instanceof Repeat repeat && !(repeat.body() instanceof Chars)) {
      size = saturated(size) * copies(repeat);
    }
    return saturated(size);
  }

  /** How many copies of its body a count takes when it is written out. */
  public static long copies(Repeat repeat) {
    return repeat.max() == Node.UNBOUNDED ? repeat.min() + 1L : Math.max(repeat.max(), 1);
  }

  /** The groups that back-references in the tree name. */
  public static BitSet referencedGroups(Node root) {
    BitSet groups = new BitSet();
    addReferencedGroups(root, groups);
    return groups;
  }

  private static void addReferencedGroups(Node node, BitSet groups) {
    if (node instanceof BackReference reference) {
      groups.set(reference.group());
    }
    for (Node child : node.children()) {
      addReferencedGroups(child, groups);
    }
  }

  private static List<Node> consumingChildren(Node node) {
    return node instanceof Look ? List.of() : node.children();
  }
}
