package dev.bellows.kernels.internal.json;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

import dev.bellows.kernels.internal.Allowance;
import org.jspecify.annotations.Nullable;

/**
 * Checks an object or an array, steps over it, and notes where some {@link Place}s stand in it.
 *
 * <p>A column's documents differ in their scalars, and hardly in the {@link Gap}s between them. So
 * a gap is read once and kept, with the gaps that followed it. Where the same bytes come in the
 * same state, one comparison does for checking the brackets and commas, and for looking up the
 * keys.
 */
public final class ContainerWalker {
  public static final int NOT_SEEN = -1;

  private static final int MOST_GAPS = 1024;
  private static final int BUCKETS = 512;
  private static final int BYTES_PER_GAP = 250;

  /**
   * For the place of each number, where its value starts in the last container, and where it ends.
   */
  public final int[] spans;

  private final JsonScanner scanner;
  private final GapReader reader;
  private final Allowance scratch;
  private @Nullable Gap @Nullable [] buckets;
  private int gaps;
  private boolean isFull;

  /** How many gaps one after the other have not been in the table. */
  private int passedInARow;

  /** One that has ended a container, so that its followers begin one. */
  private Gap start = new Gap(Gap.NONE);

  /**
   * @param root the tree must be whole. Null, as the printer is, for a walker that only skips.
   */
  public ContainerWalker(
      JsonScanner scanner,
      @Nullable Place root,
      @Nullable JsonPrinter keyPrinter,
      Allowance scratch) {
    this.scanner = scanner;
    this.scratch = scratch;
    reader = new GapReader(scanner, root, keyPrinter);
    spans = new int[root == null ? 0 : 2 * root.placesInTree()];
  }

  /**
   * From an opening bracket to the container's end. It fails if a place occurs twice, and so if
   * {@link #spans} has not been filled with {@link #NOT_SEEN}.
   */
  public int walk(byte[] bytes, int opener, int to) {
    Gap gap = start;
    int at = opener;
    while (true) {
      if (gap.likely.isAt(bytes, at, to)) {
        gap = gap.likely;
      } else {
        gap = gap.lessLikely.isAt(bytes, at, to) ? gap.lessLikely : read(gap, bytes, at, to);
        if (gap == Gap.NONE) {
          return FAILED;
        }
      }
      if (gap.markCount != 0 && !note(gap, at)) {
        return FAILED;
      }
      at += gap.length;
      if (gap.stack == Gap.EMPTY) {
        // Containers that are skipped one after the other come in the same order each time.
        start = gap == reader.gap ? start : gap;
        return at <= to ? at : FAILED;
      }
      int first = JsonScanner.peek(bytes, at, to);
      if (first == '"') {
        at = scanner.skipString(bytes, at, to);
      } else if (!JsonScanner.isOpener(first)) {
        at = JsonScanner.skipScalar(bytes, at, to);
      } else {
        // The stack is full. The walk inside may be this walker's, and change the reader's gap.
        gap = gap == reader.gap ? new Gap(gap) : gap;
        at = scanner.skipValue(bytes, at, to);
      }
    }
  }

  public void forget() {
    buckets = null;
    gaps = 0;
    isFull = false;
    start = new Gap(Gap.NONE);
  }

  private boolean note(Gap gap, int at) {
    int[] marks = gap.marks;
    int i = 0;
    do {
      if (spans[marks[i]] != NOT_SEEN) {
        return false;
      }
      spans[marks[i]] = at + marks[i + 1];
      i += 2;
    } while (i != gap.markCount);
    return true;
  }

  /** Returns {@link Gap#NONE} for a broken gap. */
  private Gap read(Gap previous, byte[] bytes, int at, int to) {
    Gap read = reader.gap;
    long place = previous.place();
    long stack = previous.stack;
    if (!reader.read(previous, bytes, at, to)) {
      return Gap.NONE;
    }
    // Keys such as ids never come again. Once they have filled the table, a look-up seldom pays.
    passedInARow = previous == read ? passedInARow + 1 : 0;
    boolean mayBeKnown = !isFull || (passedInARow & 7) == 0 || read.stack != stack;
    Gap kept =
        mayBeKnown && read.length <= Spelling.LONGEST ? findOrKeep(stack, place, bytes, at) : null;
    if (kept != null && previous != read) {
      previous.lessLikely = previous.likely;
      previous.likely = kept;
    }
    return kept != null ? kept : read;
  }

  /** The gap that was just read, in the table; or null if that is full. */
  private @Nullable Gap findOrKeep(long stackBefore, long placeBefore, byte[] bytes, int at) {
    if (buckets == null && (isFull || !scratch.takeSpare((long) Long.BYTES * BUCKETS))) {
      isFull = true;
      return null;
    }
    @Nullable Gap[] table = buckets == null ? new Gap[BUCKETS] : buckets;
    buckets = table;
    int length = reader.gap.length;
    int bucket =
        (Spelling.bucketOf(bytes, at, at + length, BUCKETS)
                + Long.hashCode(31 * stackBefore + placeBefore))
            & (BUCKETS - 1);
    for (Gap gap = table[bucket]; gap != null; gap = gap.nextInBucket) {
      if (gap.length == length
          && gap.stackBefore == stackBefore
          && gap.placeBefore == placeBefore
          && gap.standsAt(bytes, at)) {
        return gap;
      }
    }
    isFull = isFull || gaps == MOST_GAPS || !scratch.takeSpare(BYTES_PER_GAP);
    if (isFull) {
      return null;
    }
    gaps++;
    Gap gap = new Gap(reader.gap);
    gap.set(bytes, at, at + length);
    gap.stackBefore = stackBefore;
    gap.placeBefore = placeBefore;
    gap.nextInBucket = table[bucket];
    table[bucket] = gap;
    return gap;
  }
}
