package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spells out how the matches of a sequence begin, or end: a few alternatives, each a set of bytes
 * for each place. {@code jpe?g\d+} begins with {@code jpg[0-9]} or {@code jpeg[0-9]}.
 */
final class LiteralExtractor {
  static final int MOST_ALTERNATIVES = 64;
  private static final int MOST_PLACES = 16;
  private static final int LARGEST_SPELT_SET = 64;

  /** One alternative. It is open while it is known what comes next. */
  private record Spelling(List<ByteSet> places, boolean open) {
    Spelling then(List<ByteSet> more, boolean staysOpen) {
      List<ByteSet> longer = new ArrayList<>(places);
      longer.addAll(more);
      return new Spelling(longer, staysOpen && longer.size() < MOST_PLACES);
    }

    // Written out, since linking a record's own two methods takes a cold JVM tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Spelling that && open == that.open && places.equals(that.places);
    }

    @Override
    public int hashCode() {
      return places.hashCode();
    }
  }

  private final boolean backwards;
  private int stepsLeft = 4000;

  private LiteralExtractor(boolean backwards) {
    this.backwards = backwards;
  }

  static List<List<ByteSet>> beginnings(List<Node> items) {
    return new LiteralExtractor(false).expand(items);
  }

  /** Each alternative has its last byte first. */
  static List<List<ByteSet>> endings(List<Node> items) {
    return new LiteralExtractor(true).expand(items);
  }

  static int shortest(List<List<ByteSet>> alternatives) {
    int shortest = alternatives.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (List<ByteSet> places : alternatives) {
      shortest = Math.min(shortest, places.size());
    }
    return shortest;
  }

  private List<List<ByteSet>> expand(List<Node> items) {
    List<List<ByteSet>> alternatives = new ArrayList<>();
    for (Spelling spelling : appendAll(List.of(new Spelling(List.of(), true)), items)) {
      alternatives.add(spelling.places());
    }
    return alternatives;
  }

  private List<Spelling> appendAll(List<Spelling> start, List<Node> items) {
    List<Spelling> spellings = start;
    for (int i = 0; i < items.size() && anyIsOpen(spellings); i++) {
      spellings = append(spellings, items.get(backwards ? items.size() - 1 - i : i));
    }
    return spellings;
  }

  private List<Spelling> append(List<Spelling> spellings, Node node) {
    stepsLeft -= spellings.size();
    if (stepsLeft < 0) {
      return close(spellings);
    } else if (node instanceof Chars chars) {
      return appendCharacter(spellings, chars.set());
    } else if (node instanceof Choice choice) {
      return appendAny(spellings, choice.branches());
    } else if (node instanceof Repeat repeat) {
      int copies = Math.min(repeat.min(), MOST_PLACES);
      List<Spelling> least = appendAll(spellings, Collections.nCopies(copies, repeat.body()));
      return switch (repeat.max() - copies) {
        case 0 -> least;
        case 1 -> appendAny(least, List.of(Sequence.EMPTY, repeat.body()));
        default -> close(least);
      };
    }
    return node instanceof Look ? spellings : appendAll(spellings, node.children());
  }

  private List<Spelling> appendAny(List<Spelling> spellings, List<Node> branches) {
    if (branches.size() > MOST_ALTERNATIVES) {
      return close(spellings);
    }
    Set<Spelling> all = new LinkedHashSet<>();
    for (Node branch : branches) {
      all.addAll(append(spellings, branch));
      if (all.size() > MOST_ALTERNATIVES) {
        return close(spellings);
      }
    }
    return List.copyOf(all);
  }

  private List<Spelling> appendCharacter(List<Spelling> spellings, CodePointSet set) {
    List<ByteSet> spelt = spell(set);
    ByteSet nearest = backwards ? set.allBytes() : set.leadBytes();
    List<ByteSet> places = spelt.isEmpty() ? List.of(nearest) : spelt;
    List<Spelling> longer = new ArrayList<>(spellings.size());
    for (Spelling spelling : spellings) {
      longer.add(spelling.open() ? spelling.then(places, !spelt.isEmpty()) : spelling);
    }
    return longer;
  }

  /** All the places of a character, or none if its members differ in length or are many. */
  private List<ByteSet> spell(CodePointSet set) {
    if (set.isAscii()) {
      return List.of(set.leadBytes());
    } else if (set.size() > LARGEST_SPELT_SET || set.minBytes() != set.maxBytes()) {
      return List.of();
    }
    List<ByteSet> places = new ArrayList<>(Collections.nCopies(set.maxBytes(), ByteSet.NONE));
    for (int member : set.members()) {
      byte[] bytes = Utf8.encode(member);
      for (int i = 0; bytes != null && i < bytes.length; i++) {
        places.set(i, places.get(i).union(ByteSet.of(bytes[i] & 0xFF)));
      }
    }
    if (backwards) {
      Collections.reverse(places);
    }
    return places;
  }

  private static List<Spelling> close(List<Spelling> spellings) {
    List<Spelling> closed = new ArrayList<>(spellings.size());
    for (Spelling spelling : spellings) {
      closed.add(new Spelling(spelling.places(), false));
    }
    return closed;
  }

  private static boolean anyIsOpen(List<Spelling> spellings) {
    for (Spelling spelling : spellings) {
      if (spelling.open()) {
        return true;
      }
    }
    return false;
  }
}
