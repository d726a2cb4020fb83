package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Field;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import org.jspecify.annotations.Nullable;

/**
 * What a format has read from one row so far. A field never changes once it is set, so the set of
 * present fields and the zone are all that an optional section has to restore.
 */
final class Fields {
  private final long[] values = new long[Field.values().length];
  private final int[] starts = new int[values.length];
  private final int[] widths = new int[values.length];
  private int present;
  private boolean dependsOnDigits;
  private @Nullable ZoneTable zone;

  // Ordinals index an array that is sized by the same enum.
  @SuppressWarnings("EnumOrdinal")
  static int index(Field field) {
    return field.ordinal();
  }

  /**
   * Sets a field whose digits are {@code [start, end)}, or that has none if the two are equal.
   * Returns {@code end}, or {@link Step#ABSENT} if the field has another value.
   */
  int set(Field field, long value, int start, int end) {
    int index = index(field);
    if (has(1 << index)) {
      markDependenceOnDigits();
      return values[index] == value ? end : Step.ABSENT;
    }
    present |= 1 << index;
    values[index] = value;
    starts[index] = start;
    widths[index] = end - start;
    return end;
  }

  /** Where a field's digits start, if it has any. */
  int start(int index) {
    return starts[index];
  }

  /** The bytes from a field's first digit to its last, or 0. */
  int width(int index) {
    return has(1 << index) ? widths[index] : 0;
  }

  /** Whether a row with other digits in the same places might be read differently. */
  boolean dependsOnDigits() {
    return dependsOnDigits;
  }

  void markDependenceOnDigits() {
    dependsOnDigits = true;
  }

  boolean has(int anyOfBits) {
    return (present & anyOfBits) != 0;
  }

  long get(int index, long absent) {
    return has(1 << index) ? values[index] : absent;
  }

  int present() {
    return present;
  }

  @Nullable ZoneTable zone() {
    return zone;
  }

  void setZone(@Nullable ZoneTable ownZone) {
    // Most rows leave it null, and storing a reference costs a write barrier.
    if (zone != ownZone) {
      zone = ownZone;
    }
  }

  void clear() {
    present = 0;
    dependsOnDigits = false;
    setZone(null);
  }

  /** Forgets what an optional section has read. */
  void restore(int earlierPresent, @Nullable ZoneTable earlierZone) {
    // No layout would check the range of a forgotten offset, on which Java may throw.
    dependsOnDigits |= ((present ^ earlierPresent) & (1 << Index.OFFSET)) != 0;
    present = earlierPresent;
    setZone(earlierZone);
  }

  /** The fields' indexes as constants, which an ordinal is not to the JIT compiler. */
  static final class Index {
    static final int YEAR = index(Field.YEAR);
    static final int MONTH = index(Field.MONTH);
    static final int DAY = index(Field.DAY);
    static final int DAY_OF_YEAR = index(Field.DAY_OF_YEAR);
    static final int HOUR = index(Field.HOUR);
    static final int CLOCK_HOUR = index(Field.CLOCK_HOUR);
    static final int HALF_DAY_HOUR = index(Field.HALF_DAY_HOUR);
    static final int HALF_DAY_CLOCK_HOUR = index(Field.HALF_DAY_CLOCK_HOUR);
    static final int HALF_DAY = index(Field.HALF_DAY);
    static final int MINUTE = index(Field.MINUTE);
    static final int SECOND = index(Field.SECOND);
    static final int NANO = index(Field.NANO);
    static final int OFFSET = index(Field.OFFSET);

    private Index() {}
  }
}
