package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.kernels.internal.scan.LiteralScanner;
import dev.bellows.kernels.internal.text.Utf8;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Literals of which every match holds at least one, whatever their ASCII case.
 *
 * <p>{@code (?i)\bgecko[- ](crawler|fetcher)} needs {@code crawler} or {@code fetcher}, and {@code
 * Bot/\d+} needs {@code bot/}. {@code \d+|none} needs no literal. Finding one proves nothing.
 *
 * @param literals empty if a match may hold none of {@link LiteralScanner#SHORTEST} bytes or more
 * @param before the part of the match that precedes the literal
 */
public record RequiredLiterals(List<byte[]> literals, Extent before) {
  private static final RequiredLiterals NONE = new RequiredLiterals(List.of(), Extent.NOTHING);

  /** A literal of this length is as good as a longer one at turning rows away. */
  private static final int LONG_ENOUGH = 5;

  /** Those that turn the most rows away. */
  public static RequiredLiterals rarest(Node root) {
    return of(root, false);
  }

  /** The first that are long enough, which show best where a match starts. */
  static RequiredLiterals earliest(Node root) {
    return of(root, true);
  }

  private static RequiredLiterals of(Node node, boolean earliest) {
    if (node instanceof Choice choice) {
      return ofEach(choice.branches(), earliest);
    }
    List<Node> items = RequiredBytesSearch.required(node);
    RequiredLiterals best = NONE;
    int bestStart = 0;
    for (int at = 0; at < items.size() && !(earliest && best.shortest() >= LONG_ENOUGH); ) {
      int start = at;
      ByteArrayOutputStream run = new ByteArrayOutputStream();
      while (at < items.size() && items.get(at) instanceof Chars chars && spell(chars.set(), run)) {
        at++;
      }
      RequiredLiterals found =
          at > start
              ? new RequiredLiterals(List.of(run.toByteArray()), Extent.NOTHING)
              : inside(items.get(at++), earliest);
      if (found.beats(best)) {
        best = found;
        bestStart = start;
      }
    }
    if (best.shortest() < LiteralScanner.SHORTEST) {
      return NONE;
    } else if (bestStart == 0) {
      return best;
    }
    Extent earlier = Extent.of(Node.sequence(items.subList(0, bestStart)));
    return new RequiredLiterals(best.literals, earlier.then(best.before));
  }

  private static RequiredLiterals ofEach(List<Node> branches, boolean earliest) {
    List<byte[]> all = new ArrayList<>();
    Extent before = null;
    for (Node branch : branches) {
      RequiredLiterals part = of(branch, earliest);
      if (part.literals.isEmpty()) {
        return NONE;
      }
      all.addAll(part.literals);
      before = before == null ? part.before : before.or(part.before);
    }
    return before == null ? NONE : new RequiredLiterals(all, before);
  }

  private static RequiredLiterals inside(Node item, boolean earliest) {
    if (item instanceof Repeat repeat && repeat.min() > 0) {
      return of(repeat.body(), earliest);
    }
    return item instanceof Choice ? of(item, earliest) : NONE;
  }

  /** Appends a set's one character, or one of its two that differ in ASCII case, if it has such. */
  private static boolean spell(CodePointSet set, ByteArrayOutputStream run) {
    int size = set.size();
    if (set.isAscii()) {
      boolean twoCases = size == 2 && set.contains(set.low(0) ^ LiteralScanner.CASE_BIT);
      if (size == 1 || twoCases) {
        run.write(set.low(0));
      }
      return size == 1 || twoCases;
    }
    byte[] bytes = size == 1 ? Utf8.encode(set.low(0)) : null;
    if (bytes != null) {
      run.writeBytes(bytes);
    }
    return bytes != null;
  }

  /** The longest shortest literal wins, and then the fewest. */
  private boolean beats(RequiredLiterals other) {
    int mine = shortest();
    int theirs = other.shortest();
    if (Math.min(mine, LONG_ENOUGH) == Math.min(theirs, LONG_ENOUGH)
        && literals.size() != other.literals.size()) {
      return literals.size() < other.literals.size();
    }
    return mine > theirs;
  }

  private int shortest() {
    int shortest = literals.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (byte[] literal : literals) {
      shortest = Math.min(shortest, literal.length);
    }
    return shortest;
  }
}
