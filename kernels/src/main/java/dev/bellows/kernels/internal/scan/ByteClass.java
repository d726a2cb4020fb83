package dev.bellows.kernels.internal.scan;

import static dev.bellows.kernels.internal.scan.ByteRange.CASE_BIT;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tests eight bytes at once for a set that has all bytes outside ASCII or none, and has or lacks at
 * most three ranges of ASCII. Both cases of a range of letters count as one, so {@code \w}
 * qualifies. It is a record because HotSpot folds the fields of a constant record into generated
 * code.
 *
 * <p>Adding a range's <em>reach</em> to seven bits carries into the eighth from its first byte on,
 * and adding its <em>pass</em> does so after its last. An unused range has neither.
 *
 * @param fold the case bit of each byte if the first range stands for both cases, or else 0
 * @param inverse the top bit of each byte if the ranges are what the set lacks, or else 0
 * @param outside the top bit of each byte if the set has those outside ASCII, or else 0
 */
public record ByteClass(
    long fold,
    long firstReach,
    long firstPass,
    long secondReach,
    long secondPass,
    long thirdReach,
    long thirdPass,
    long inverse,
    long outside) {
  private static final int MOST_RANGES = 3;

  /** Null if the set does not qualify. */
  public static @Nullable ByteClass of(ByteSet set) {
    List<ByteRange> members = rangesOf(set);
    List<ByteRange> others = rangesOf(ByteSet.ALL.minus(set));
    boolean inverted = others.size() < members.size();
    List<ByteRange.WordTest> tests = new ArrayList<>();
    for (ByteRange range : inverted ? others : members) {
      tests.add(range.fold() == 0 ? tests.size() : 0, range.wordTest());
    }
    boolean outside = set.intersects(ByteSet.NON_ASCII);
    if (tests.size() > MOST_RANGES || (outside && !set.containsAll(ByteSet.NON_ASCII))) {
      return null;
    }
    tests.addAll(Collections.nCopies(MOST_RANGES, ByteRange.WordTest.NONE));
    return new ByteClass(
        tests.get(0).fold(),
        tests.get(0).reachLow(),
        tests.get(0).passHigh(),
        tests.get(1).reachLow(),
        tests.get(1).passHigh(),
        tests.get(2).reachLow(),
        tests.get(2).passHigh(),
        inverted ? Words.TOP_BITS : 0,
        outside ? Words.TOP_BITS : 0);
  }

  /** Those in ASCII. At most one has a fold. */
  private static List<ByteRange> rangesOf(ByteSet set) {
    List<ByteRange> ranges = new ArrayList<>();
    boolean hasFold = false;
    for (int low = 0, end = 0; end < 0x80; low = ++end) {
      while (end < 0x80 && set.contains(end)) {
        end++;
      }
      if (low < end) {
        int high = end - 1;
        boolean folds =
            !hasFold
                && low >= 'a'
                && ranges.remove(new ByteRange(low - CASE_BIT, high - CASE_BIT, 0));
        ranges.add(new ByteRange(low, high, folds ? CASE_BIT : 0));
        hasFold |= folds;
      }
    }
    return ranges;
  }

  /** Sets the top bit of each byte of the word that is in the set, and no other bit. */
  public long mark(long word) {
    long seven = word & ~Words.TOP_BITS;
    long marks = ((seven | fold) + firstReach) ^ ((seven | fold) + firstPass) ^ inverse;
    if (secondReach != 0) {
      marks ^= (seven + secondReach) ^ (seven + secondPass);
      marks ^= (seven + thirdReach) ^ (seven + thirdPass);
    }
    return (marks & ~word & Words.TOP_BITS) | (word & outside);
  }

  /** The first byte in the set, or else {@code to}. */
  public int find(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long marks = mark(Words.getPadded(bytes, at));
      if (marks != 0) {
        return Math.min(to, at + Words.firstMarked(marks));
      }
    }
    return to;
  }

  /** Bit {@code i} says whether the byte at {@code from + i} is in the set, for 1 to 64 bytes. */
  public long mask(byte[] bytes, int from, int count) {
    long mask = 0;
    if (from <= bytes.length - Long.SIZE && count > Long.SIZE / 2) {
      // With a fixed count, C2 leaves no loop. Vectors gain little here: their masks are dear.
      for (int done = 0; done < Long.SIZE; done += Long.BYTES) {
        mask |= Words.gatherMarks(mark(Words.get(bytes, from + done))) << done;
      }
    } else {
      for (int done = 0; done < count; done += Long.BYTES) {
        mask |= Words.gatherMarks(mark(Words.getPadded(bytes, from + done))) << done;
      }
    }
    return mask & (-1L >>> (Long.SIZE - count));
  }
}
