package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Finds the matches of {@link ClassRuns} in a bit mask of 64 bytes at a time. Such matches are many
 * and short, and a loop over bytes would mispredict a branch at both ends of each.
 */
final class RunFinder extends Finder {
  private final ClassRuns runs;

  /** The byte whose matches are {@linkplain #leaveOut left out}, if there is one. */
  private @Nullable ByteClass leftOut;

  /**
   * The block's bits that are not reported yet: one for each byte of a member or, if matches merge,
   * one for each start and end of a run.
   */
  private long pending;

  private final ClassMask.Marks marks = new ClassMask.Marks();

  /** The number of continuation bytes before the block. */
  private int continuations;

  private int block;
  private long endedInRun;

  RunFinder(ClassRuns runs) {
    super(new int[2]);
    this.runs = runs;
  }

  @Override
  public void leaveOut(@Nullable ByteClass value) {
    leftOut = value;
  }

  @Override
  public int first(byte[] bytes, int from, int to, boolean knownValid) {
    return startRow(bytes, from, to, knownValid) ? next(bytes, to) : DECLINED;
  }

  /** False for a row that is declined. */
  boolean startRow(byte[] bytes, int from, int to, boolean knownValid) {
    pending = 0;
    endedInRun = 0;
    marks.spill = 0;
    block = from - Long.SIZE;
    return knownValid || !runs.needsValidRow || Utf8.isValid(bytes, from, to);
  }

  /** Goes to the next run of at least so many characters, and returns their number; or else 0. */
  int nextOfAtLeast(int least, byte[] bytes, int to) {
    for (int start = nextBit(bytes, to); start != to; start = nextBit(bytes, to)) {
      int before = start - continuationsBefore(start);
      int end = nextBit(bytes, to);
      int characters = end - continuationsBefore(end) - before;
      if (characters >= least) {
        slots[0] = start;
        slots[1] = end;
        return characters;
      }
    }
    return 0;
  }

  /**
   * For a position in the block or at its end. Only the difference of two counts means anything.
   */
  private int continuationsBefore(int at) {
    long later = at - block == Long.SIZE ? 0 : -1L << (at - block);
    return continuations + Long.bitCount(marks.continuations & ~later);
  }

  @Override
  public int next(byte[] bytes, int to) {
    int start = nextBit(bytes, to);
    if (start == to) {
      return NONE;
    }
    slots[0] = start;
    slots[1] =
        runs.merges
            ? nextBit(bytes, to)
            : runs.ascii ? start + 1 : endOfCharacter(bytes, start, to);
    return FOUND;
  }

  @Override
  public int countRest(byte[] bytes, int to) {
    if (!runs.merges && !runs.ascii) {
      return super.countRest(bytes, to);
    }
    int bits = Long.bitCount(pending);
    while (block < to - Long.SIZE) {
      bits += Long.bitCount(nextBlock(bytes, to));
    }
    pending = 0;
    // A run that ends with the last block has no bit for its end.
    return runs.merges ? (bits + 1) >>> 1 : bits;
  }

  private int endOfCharacter(byte[] bytes, int start, int to) {
    int length = Utf8.lengthFromLead(bytes[start]);
    for (int i = 1; i < length; i++) {
      nextBit(bytes, to);
    }
    return start + length;
  }

  /** The position of the next bit, or the row's end. */
  private int nextBit(byte[] bytes, int to) {
    long bits = pending;
    if (bits == 0) {
      if (block >= to - Long.SIZE) {
        return to;
      }
      bits = nextBlock(bytes, to);
      if (bits == 0) {
        return to;
      }
    }
    pending = bits & (bits - 1);
    return block + Long.numberOfTrailingZeros(bits);
  }

  private long nextBlock(byte[] bytes, int to) {
    long bits;
    do {
      block += Long.SIZE;
      continuations += Long.bitCount(marks.continuations);
      runs.mask.mark(bytes, block, to, marks);
      long mask = marks.members;
      if (leftOut != null && mask != 0) {
        // Whether the block's last byte stands alone is not known yet.
        long inLongerRuns = runs.merges ? mask << 1 | endedInRun | mask >>> 1 | Long.MIN_VALUE : 0;
        mask &= inLongerRuns | ~leftOut.mask(bytes, block, Math.min(Long.SIZE, to - block));
      }
      bits = runs.merges ? mask ^ (mask << 1 | endedInRun) : mask;
      endedInRun = mask >>> (Long.SIZE - 1);
    } while (bits == 0 && block < to - Long.SIZE);
    return bits;
  }
}
