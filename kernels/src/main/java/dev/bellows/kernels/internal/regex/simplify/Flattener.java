package dev.bellows.kernels.internal.regex.simplify;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Takes out what only the syntax needed: groups that nobody reads, sequences in sequences, counts
 * of one, and choices between single characters. Matches and their order stay the same.
 */
public final class Flattener {
  private Flattener() {}

  /** The groups that back-references name stay too. */
  public static Node flatten(Node root, IntPredicate wantedGroups) {
    return flattenKeeping(root, wantedGroups.or(Shapes.referencedGroups(root)::get));
  }

  private static Node flattenKeeping(Node node, IntPredicate wantedGroups) {
    Node flat = Trees.mapChildren(node, child -> flattenKeeping(child, wantedGroups));
    if (flat instanceof Capture capture && !wantedGroups.test(capture.group())) {
      return capture.body();
    } else if (flat instanceof Repeat repeat && repeat.max() <= 1 && repeat.min() == repeat.max()) {
      return repeat.min() == 0 ? Sequence.EMPTY : repeat.body();
    } else if (flat instanceof Choice choice) {
      return mergeCharacters(choice.branches());
    }
    return flat;
  }

  private static Node mergeCharacters(List<Node> branches) {
    List<Node> merged = new ArrayList<>();
    for (int i = 0; i < branches.size(); ) {
      if (!(branches.get(i) instanceof Chars)) {
        Node branch = branches.get(i++);
        merged.addAll(branch instanceof Choice inner ? inner.branches() : List.of(branch));
        continue;
      }
      CodePointSet.Builder union = new CodePointSet.Builder();
      for (; i < branches.size() && branches.get(i) instanceof Chars chars; i++) {
        union.add(chars.set());
      }
      merged.add(new Chars(union.build()));
    }
    return Node.choice(merged);
  }
}
