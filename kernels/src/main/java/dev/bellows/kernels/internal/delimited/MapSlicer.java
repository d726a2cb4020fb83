package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.shape.Slicer;

/** {@code str_to_map}: a piece for each key, followed by one for its value, which may be NULL. */
abstract class MapSlicer extends Slicer {
  private final DuplicateKeys duplicates;

  MapSlicer(boolean lastWins, Allowance scratch) {
    super(scratch);
    duplicates = new DuplicateKeys(lastWins, scratch);
  }

  /** Sets the pieces of all entries, duplicates too. Gives the number of entries, or declines. */
  abstract int cutEntries(byte[] bytes, int from, int to);

  @Override
  public final int run(byte[] bytes, int from, int to) {
    int entries = cutEntries(bytes, from, to);
    if (entries > 1) {
      entries = duplicates.remove(bytes, from, bounds(), entries);
    }
    return entries == DECLINED ? DECLINED : 2 * entries;
  }

  @Override
  public void shrink() {
    super.shrink();
    duplicates.shrink();
  }
}
