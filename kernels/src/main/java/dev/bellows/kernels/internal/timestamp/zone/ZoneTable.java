package dev.bellows.kernels.internal.timestamp.zone;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/**
 * A zone's offset at any wall-clock time, as {@link ZonedDateTime#of} chooses it.
 *
 * <p>Moving a time in a gap forward, and taking the earlier instant in an overlap, both amount to
 * using the offset before the transition. So the offset is a step function of wall-clock time. The
 * table holds its steps up to 400 years after the last irregular transition; later times are folded
 * back by whole cycles of the calendar. For the years around ours, one word per bucket of 97 days
 * spares the search.
 */
public final class ZoneTable {
  /** More than a table of any zone in the time zone database retains. */
  public static final int WEIGHT = 24 * 1024;

  public static final ZoneTable UTC = new ZoneTable(ZoneOffset.UTC, Clock.WALL);

  private static final int BUCKETS = 1024;
  private static final int BUCKET_BITS = 23;
  private static final long BUCKET_SECONDS = 1L << BUCKET_BITS;
  private static final long FIRST_BUCKET_START = -BUCKETS / 3 * BUCKET_SECONDS;
  private static final long SEVERAL_STEPS = -1;
  private static final int OFFSET_BITS = 17;
  private static final long CYCLE_SECONDS = Gregorian.CYCLE_DAYS * Gregorian.SECONDS_PER_DAY;

  /** Holds regions only, so the time zone database bounds it. */
  private static final Map<ZoneId, ZoneTable> SHARED = new ConcurrentHashMap<>();

  private static final Map<ZoneId, ZoneTable> SHARED_BY_INSTANT = new ConcurrentHashMap<>();

  /** The second at which each step but the last ends. */
  private final long[] ends;

  private final int[] offsets;

  /**
   * From the top: the seconds into the bucket at which its step ends, and the offsets after and
   * before that, each plus the largest offset. Empty for a fixed offset.
   */
  private final long[] buckets;

  private final boolean repeats;

  public static ZoneTable of(ZoneId zone) {
    return shared(SHARED, zone, Clock.WALL);
  }

  /** A table whose {@link #offsetAt} takes an instant's second, not a wall clock's. */
  public static ZoneTable byInstant(ZoneId zone) {
    return shared(SHARED_BY_INSTANT, zone, Clock.UTC);
  }

  private static ZoneTable shared(Map<ZoneId, ZoneTable> tables, ZoneId zone, Clock clock) {
    return zone.getRules().getTransitions().isEmpty()
        ? new ZoneTable(zone, clock)
        : tables.computeIfAbsent(zone, region -> new ZoneTable(region, clock));
  }

  private ZoneTable(ZoneId zone, Clock clock) {
    ends = stepEnds(zone.getRules(), clock);
    repeats = !zone.getRules().getTransitionRules().isEmpty();
    offsets = new int[ends.length + 1];
    offsets[0] = clock.offsetAt(zone, ends.length == 0 ? 0 : ends[0] - 1);
    for (int i = 0; i < ends.length; i++) {
      offsets[i + 1] = clock.offsetAt(zone, ends[i]);
    }
    buckets = new long[ends.length == 0 ? 0 : BUCKETS];
    Arrays.setAll(buckets, i -> bucketFrom(FIRST_BUCKET_START + i * BUCKET_SECONDS));
  }

  /**
   * The seconds to subtract from a wall-clock time, given in seconds from the epoch, to get UTC.
   */
  public int offsetAt(long wallSecond) {
    if (buckets.length == 0) {
      return offsets[0];
    }
    long index = (wallSecond - FIRST_BUCKET_START) >>> BUCKET_BITS;
    long bucket = index < BUCKETS ? buckets[(int) index] : SEVERAL_STEPS;
    if (bucket == SEVERAL_STEPS) {
      return offsets[stepAt(fold(wallSecond))];
    }
    // No branch, because rows in no order would mispredict it.
    long isAfter = ((bucket >>> (2 * OFFSET_BITS)) - 1 - (wallSecond & (BUCKET_SECONDS - 1))) >> 63;
    int biased = (int) (bucket >>> (isAfter & OFFSET_BITS)) & ((1 << OFFSET_BITS) - 1);
    return biased - Gregorian.MAX_OFFSET;
  }

  private long bucketFrom(long start) {
    int first = stepAt(start);
    int last = stepAt(start + BUCKET_SECONDS - 1);
    if (last - first > 1 || (repeats && last == ends.length)) {
      return SEVERAL_STEPS;
    }
    long end = first == last ? 0 : ends[first] - start;
    long after = (long) offsets[last] + Gregorian.MAX_OFFSET;
    return (((end << OFFSET_BITS) | after) << OFFSET_BITS)
        | (offsets[first] + Gregorian.MAX_OFFSET);
  }

  /** A second within the table that has the same offset as one that may lie beyond it. */
  private long fold(long second) {
    long last = ends[ends.length - 1];
    return repeats && second > last ? last - Math.floorMod(last - second, CYCLE_SECONDS) : second;
  }

  private int stepAt(long second) {
    int found = Arrays.binarySearch(ends, second);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private static long[] stepEnds(ZoneRules rules, Clock clock) {
    List<ZoneOffsetTransition> history = rules.getTransitions();
    if (history.isEmpty()) {
      return new long[0];
    }
    LongStream.Builder ends = LongStream.builder();
    for (ZoneOffsetTransition transition : history) {
      ends.add(clock.stepEnd(transition));
    }
    int lastYear = history.get(history.size() - 1).getDateTimeAfter().getYear();
    for (ZoneOffsetTransitionRule rule : rules.getTransitionRules()) {
      for (int year = lastYear; year <= lastYear + Gregorian.CYCLE_YEARS + 2; year++) {
        ends.add(clock.stepEnd(rule.createTransition(year)));
      }
    }
    return ends.build().sorted().distinct().toArray();
  }

  /** The clock by which a table is looked up. */
  private enum Clock {
    WALL,
    UTC;

    int offsetAt(ZoneId zone, long second) {
      if (this == UTC) {
        return zone.getRules().getOffset(Instant.ofEpochSecond(second)).getTotalSeconds();
      }
      LocalDateTime time = LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC);
      return (int) (second - time.atZone(zone).toEpochSecond());
    }

    long stepEnd(ZoneOffsetTransition transition) {
      int before = transition.getOffsetBefore().getTotalSeconds();
      int after = transition.getOffsetAfter().getTotalSeconds();
      return transition.toEpochSecond() + (this == UTC ? 0 : Math.max(before, after));
    }
  }
}
