package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.text.Utf8;

/**
 * Finds the matches of {@link ClassRuns} in a bit mask of 64 bytes at a time. Such matches are many
 * and short, and a loop over bytes would mispredict a branch at both ends of each.
 */
final class RunFinder extends Finder {
  private final ClassRuns runs;

  /**
   * The block's bits that are not reported yet: one for each member or, if matches merge, one for
   * each start and end of a run.
   */
  private long pending;

  private int block;
  private long endedInRun;

  /** The bits of a member that starts in this block and ends in the next. */
  private long spill;

  RunFinder(ClassRuns runs) {
    super(new int[2]);
    this.runs = runs;
  }

  @Override
  public int first(byte[] bytes, int from, int to, boolean knownValid) {
    pending = 0;
    endedInRun = 0;
    spill = 0;
    block = from - Long.SIZE;
    boolean unreadable =
        !knownValid && runs.needsValidRow && Utf8.classify(bytes, from, to) == Utf8.INVALID;
    return unreadable ? DECLINED : next(bytes, to);
  }

  @Override
  public int next(byte[] bytes, int to) {
    int start = nextBit(bytes, to);
    if (start == to) {
      return NONE;
    }
    slots[0] = start;
    slots[1] = runs.merges ? nextBit(bytes, to) : endOfCharacter(bytes, start, to);
    return FOUND;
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

  /** A lead byte starts a character whatever precedes it, so invalid bytes mislead nothing. */
  private long wideMask(WideMembers wide, byte[] bytes, int count, int to) {
    long mask = spill;
    long member = 0;
    int offset = 0;
    for (long left = wide.possibleStarts(bytes, block, count); left != 0; left &= left - 1) {
      offset = Long.numberOfTrailingZeros(left);
      member = wide.bytesOfMember(bytes, block + offset, to);
      mask |= member << offset;
    }
    spill = offset == 0 ? 0 : member >>> (Long.SIZE - offset);
    return mask;
  }

  private long nextBlock(byte[] bytes, int to) {
    long bits;
    do {
      block += Long.SIZE;
      int count = Math.min(Long.SIZE, to - block);
      long mask = runs.mask(bytes, block, count);
      if (runs.wide != null) {
        mask |= wideMask(runs.wide, bytes, count, to);
      }
      bits = runs.merges ? mask ^ (mask << 1 | endedInRun) : mask;
      endedInRun = mask >>> (Long.SIZE - 1);
    } while (bits == 0 && block < to - Long.SIZE);
    return bits;
  }
}
