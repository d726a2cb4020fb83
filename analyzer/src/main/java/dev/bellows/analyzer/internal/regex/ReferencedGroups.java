package dev.bellows.analyzer.internal.regex;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the groups in which a back-reference could see what Java's {@link Quirks} leave behind.
 *
 * <p>A reference cannot see that if every way to it has just set its group, as in {@code
 * (?!.*(.)\1)} and {@code (?=(\w+))\1}. It can in {@code (?:(?=(a))b|c)\1}, where a branch that
 * failed has set the group.
 */
final class ReferencedGroups {
  private final BitSet exposed = new BitSet();

  /** The groups that every way to the current node has just set, as a set and in order. */
  private final BitSet fresh = new BitSet();

  private final List<Integer> freshInOrder = new ArrayList<>();

  private ReferencedGroups() {}

  static BitSet exposedToQuirks(Node root) {
    ReferencedGroups groups = new ReferencedGroups();
    groups.walk(root, false);
    return groups.exposed;
  }

  private void walk(Node node, boolean inLoop) {
    if (node instanceof BackReference reference && !fresh.get(reference.group())) {
      exposed.set(reference.group());
    }
    boolean canBeSkipped =
        node instanceof Choice
            || node instanceof Repeat
            || (node instanceof Look look && look.negated());
    // A later iteration sets such a group again, and that is not undone if the iteration fails.
    boolean canBeOverwritten = inLoop && (node instanceof Look || node instanceof Atomic);
    int freshBefore = freshInOrder.size();
    for (Node child : node.children()) {
      walk(child, inLoop || (node instanceof Repeat repeat && repeat.isLoop()));
      while ((canBeSkipped || canBeOverwritten) && freshInOrder.size() > freshBefore) {
        fresh.clear(freshInOrder.remove(freshInOrder.size() - 1));
      }
    }
    if (node instanceof Capture capture) {
      fresh.set(capture.group());
      freshInOrder.add(capture.group());
    }
  }
}
