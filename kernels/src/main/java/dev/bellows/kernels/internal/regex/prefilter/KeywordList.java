package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import java.util.List;
import java.util.Optional;

/**
 * A choice between many words, which every match passes. The backtracker is slow to try it, so it
 * should try it in few places.
 *
 * <p>{@code \b(Googlebot|bingbot/\d|...)} is one. The forms of an IP address are not: they are
 * many, but no words.
 *
 * @param before the part of the match that precedes it
 */
public record KeywordList(Choice entries, Extent before) {
  /** Fewer words are found well by {@link Teddy}, and tried quickly. */
  private static final int FEWEST_WORDS = 32;

  /** A character in all its cases. */
  private static final int LARGEST_LETTER = 4;

  /** The first such list in a flattened tree. */
  public static Optional<KeywordList> in(Node root) {
    List<Node> items = RequiredBytesSearch.required(root);
    for (int i = 0; i < items.size(); i++) {
      Optional<KeywordList> list = inItem(items.get(i));
      if (list.isPresent()) {
        Extent earlier = Extent.of(Node.sequence(items.subList(0, i)));
        return Optional.of(new KeywordList(list.get().entries, earlier.then(list.get().before)));
      }
    }
    return Optional.empty();
  }

  private static Optional<KeywordList> inItem(Node item) {
    if (item instanceof Choice choice && countWords(choice) >= FEWEST_WORDS) {
      return Optional.of(new KeywordList(choice, Extent.NOTHING));
    }
    return item instanceof Repeat repeat && repeat.min() > 0 ? in(repeat.body()) : Optional.empty();
  }

  /** The branches that have two letters or more. */
  private static int countWords(Node node) {
    int words = 0;
    int letters = 0;
    for (Node child : node.children()) {
      if (child instanceof Chars chars) {
        letters += chars.set().size() <= LARGEST_LETTER ? 1 : 0;
      } else {
        int inside = countWords(child);
        words = node instanceof Choice ? words + inside : Math.max(words, inside);
      }
    }
    return Math.max(words, letters > 1 ? 1 : 0);
  }

  /** A scan for a literal of each entry, if each has one. */
  public Optional<RequiredBytes> byHashes() {
    RequiredLiterals needed = RequiredLiterals.earliest(entries);
    return needed.literals().isEmpty()
        ? Optional.empty()
        : Optional.of(RequiredBytes.of(needed).after(before));
  }

  /** A scan for a few bytes of each entry, if the entries are not too many. */
  public Optional<RequiredBytes> byBytes() {
    return RequiredBytesSearch.best(entries).map(bytes -> bytes.after(before));
  }
}
