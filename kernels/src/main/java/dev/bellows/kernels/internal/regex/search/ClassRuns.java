package dev.bellows.kernels.internal.regex.search;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.ByteRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pattern that is one class, alone or under a greedy count of at least one.
 *
 * <p>{@code ,} and {@code \s+} qualify, and so do {@code [^a-z0-9]} and {@code \p{L}{8,13}}. Three
 * kinds are left to the backtracker, which is quicker on them: a count of ASCII such as {@code
 * \d{4}} and a few other characters such as {@code [«»]}, for both of which a scan finds the rare
 * places; and {@code .{10}}, whose runs go on long after the match.
 */
public final class ClassRuns {
  private static final int TABLE_BYTES = 1000;
  private static final int MOST_SCANNED_CHARACTERS = 16;

  /** Whether a match can take more than one member. */
  final boolean merges;

  /** Whether the class has U+FFFD, so that bytes which are not UTF-8 would belong. */
  final boolean needsValidRow;

  /** The members outside ASCII, unless the class has all of those or none. */
  final @Nullable WideMembers wide;

  private final int min;
  private final int max;
  private final boolean hasByteMembers;

  /** 1 for a byte that belongs. */
  private final byte[] belongs = new byte[256];

  /** The members as one or two ranges, which is quicker than the table; or null. */
  private final ByteRange.@Nullable WordTest first;

  private final ByteRange.@Nullable WordTest second;

  private ClassRuns(CodePointSet set, int min, int max) {
    this.min = min;
    this.max = max;
    merges = max > 1;
    needsValidRow = set.contains(CodePointSet.REPLACEMENT);
    wide = set.isBytewise() ? null : new WideMembers(set);
    ByteSet members = wide == null ? set.allBytes() : set.leadBytes().intersection(ByteSet.ASCII);
    hasByteMembers = !members.isEmpty();
    List<ByteRange> ranges = new ArrayList<>();
    for (int member : members.members()) {
      belongs[member] = 1;
      boolean extendsLast = member != 0x80 && member > 0 && members.contains(member - 1);
      int low = extendsLast ? ranges.remove(ranges.size() - 1).low() : member;
      ranges.add(new ByteRange(low, member, 0));
    }
    boolean few = ranges.size() == 1 || ranges.size() == 2;
    first = few ? ranges.get(0).wordTest() : null;
    second = ranges.size() == 2 ? ranges.get(1).wordTest() : null;
  }

  public static Optional<ClassRuns> of(Node root) {
    Repeat count = root instanceof Repeat repeat ? repeat : new Repeat(root, 1, 1, Greed.GREEDY, 0);
    if (!(count.body() instanceof Chars chars) || count.min() == 0 || count.greed() == Greed.LAZY) {
      return Optional.empty();
    }
    CodePointSet set = chars.set();
    boolean suits = set.isBytewise() || set.size() > MOST_SCANNED_CHARACTERS;
    if (isCounted(count.min(), count.max())) {
      boolean runsOn = set.contains(CodePointSet.REPLACEMENT) && count.max() != Node.UNBOUNDED;
      suits &= !set.isAscii() && !runsOn;
    }
    return suits ? Optional.of(new ClassRuns(set, count.min(), count.max())) : Optional.empty();
  }

  /** Whether a match is something other than one member or a whole run. */
  private static boolean isCounted(int min, int max) {
    return min > 1 || (max > 1 && max != Node.UNBOUNDED);
  }

  public Finder newFinder() {
    RunFinder runs = new RunFinder(this);
    return isCounted(min, max) ? new CountFinder(runs, min, max) : runs;
  }

  /** More than the bytes that it retains. */
  public int weight() {
    return TABLE_BYTES + (wide == null ? 0 : wide.weight());
  }

  /**
   * Bit {@code i} says whether the byte at {@code from + i} belongs, for 1 to 64 bytes. It leaves
   * out the {@link #wide} members.
   */
  long mask(byte[] bytes, int from, int count) {
    if (!hasByteMembers) {
      return 0;
    }
    long mask = 0;
    for (int done = 0; done < count; done += Long.BYTES) {
      mask |= maskOfWord(Words.getPadded(bytes, from + done)) << done;
    }
    return mask & (-1L >>> (Long.SIZE - count));
  }

  private long maskOfWord(long word) {
    if (first != null) {
      return Words.gatherMarks(first.mark(word) | (second == null ? 0 : second.mark(word)));
    }
    long mask = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      mask |= (long) belongs[(int) (word >>> (Byte.SIZE * i)) & 0xFF] << i;
    }
    return mask;
  }
}
