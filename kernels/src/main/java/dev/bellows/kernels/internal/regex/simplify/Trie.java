package dev.bellows.kernels.internal.regex.simplify;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets branches that start alike share their start, so that a long list of keywords costs an engine
 * one step for each character: {@code cat|dog|cow} becomes {@code c(?:at|ow)|dog}, and {@code
 * \bcat|\bdog} becomes {@code \b(?:cat|dog)}.
 *
 * <p>The order of matches stays the same. A shared start can match in one way only, and a branch
 * moves forward only past branches that start with other characters, which cannot match where it
 * does.
 */
public final class Trie {
  /** Bounds the depth that the tree gains, and so the stack of all code that walks it. */
  private static final int MOST_LEVELS = 24;

  /** Branches with the same first item. */
  private static final class Group {
    final List<List<Node>> branches = new ArrayList<>();

    /** How many of the {@link #broadGroups} do not come after this one. */
    int broadBefore;

    /** The bytes that its branches can start with, or all if one can be empty. */
    ByteSet firstBytes = ByteSet.NONE;

    @Nullable CodePointSet headCharacters;
  }

  private final int levelsLeft;
  private final boolean keepsOrder;
  private final List<Group> groups = new ArrayList<>();
  private final Map<Object, Group> latestByHead = new HashMap<>();

  /** The groups that do not start with one certain character. No others can rival such a one. */
  private final List<Group> broadGroups = new ArrayList<>();

  private Trie(int levelsLeft, boolean keepsOrder) {
    this.levelsLeft = levelsLeft;
    this.keepsOrder = keepsOrder;
  }

  public static Node factor(Node root) {
    return factor(root, MOST_LEVELS, true);
  }

  /** Shares every start that is written alike, for a DFA, to which order means nothing. */
  public static Node factorInAnyOrder(Node root) {
    return factor(root, MOST_LEVELS, false);
  }

  private static Node factor(Node node, int levelsLeft, boolean keepsOrder) {
    if (levelsLeft <= 0) {
      return node;
    } else if (node instanceof Choice choice) {
      Trie trie = new Trie(levelsLeft, keepsOrder);
      for (Node branch : choice.branches()) {
        trie.add(branch.asItems());
      }
      return trie.finish();
    }
    return Trees.mapChildren(node, child -> factor(child, levelsLeft, keepsOrder));
  }

  private void add(List<Node> items) {
    boolean shares = levelsLeft > 0 && !items.isEmpty() && canShare(items.get(0));
    CodePointSet characters = shares && items.get(0) instanceof Chars chars ? chars.set() : null;
    Object head = characters != null ? characters : shares ? items.get(0) : new Object();
    ByteSet firstBytes = characters != null ? characters.leadBytes() : firstBytes(items);
    Group group = latestByHead.get(head);
    if (group == null || (keepsOrder && hasLaterRival(group, firstBytes))) {
      group = new Group();
      group.headCharacters = characters;
      groups.add(group);
      if (!isOneCharacter(group)) {
        broadGroups.add(group);
      }
      group.broadBefore = broadGroups.size();
      latestByHead.put(head, group);
    }
    group.branches.add(items);
    group.firstBytes = group.firstBytes.union(firstBytes);
  }

  private boolean canShare(Node item) {
    return !keepsOrder
        || item instanceof Chars
        || item instanceof Assertion
        || item instanceof Look;
  }

  private static ByteSet firstBytes(List<Node> items) {
    Node branch = Node.sequence(items);
    return Shapes.canBeEmpty(branch) ? ByteSet.ALL : Shapes.firstBytes(branch);
  }

  private static boolean isOneCharacter(Group group) {
    return group.headCharacters != null && group.headCharacters.size() == 1;
  }

  /** Whether a group after this one could match where a new branch of this one does. */
  private boolean hasLaterRival(Group group, ByteSet firstBytes) {
    boolean narrow = isOneCharacter(group);
    List<Group> others = narrow ? broadGroups : groups;
    int first = narrow ? group.broadBefore : 0;
    for (int i = others.size() - 1; i >= first && others.get(i) != group; i--) {
      if (areRivals(group.headCharacters, firstBytes, others.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean areRivals(@Nullable CodePointSet head, ByteSet firstBytes, Group other) {
    if (head != null && other.headCharacters != null) {
      return head.intersects(other.headCharacters);
    }
    return firstBytes.intersects(other.firstBytes);
  }

  private Node finish() {
    List<Node> branches = new ArrayList<>(groups.size());
    for (Group group : groups) {
      branches.add(join(group.branches));
    }
    return Node.choice(branches);
  }

  private Node join(List<List<Node>> branches) {
    List<Node> first = branches.get(0);
    int shared = branches.size() == 1 ? first.size() : sharedItems(branches);
    Node start = factor(Node.sequence(first.subList(0, shared)), levelsLeft - 1, keepsOrder);
    if (branches.size() == 1) {
      return start;
    }
    Trie rests = new Trie(levelsLeft - 1, keepsOrder);
    for (List<Node> items : branches) {
      rests.add(items.subList(shared, items.size()));
    }
    return Trees.concatenate(List.of(start, rests.finish()));
  }

  /** The first item, and the characters after it that all the branches have. */
  private static int sharedItems(List<List<Node>> branches) {
    List<Node> first = branches.get(0);
    for (int shared = 1; ; shared++) {
      for (List<Node> items : branches) {
        if (items.size() == shared
            || !(items.get(shared) instanceof Chars mine
                && first.get(shared) instanceof Chars theirs
                && mine.set().equals(theirs.set()))) {
          return shared;
        }
      }
    }
  }
}
