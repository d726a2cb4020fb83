package dev.bellows.jfr.internal.files;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;

/**
 * The numbered events of one JVM: which have been read, and whether any are missing.
 *
 * <p>{@link EventSums} stand for all events up to a number. Only the latest sums count, and no copy
 * of an event that they cover does.
 */
final class EventNumbers {
  private static final long NO_SUMS = BellowsEvent.FIRST_NUMBER - 2;

  private final Path file;

  /** A sparse bit set of the numbers that were read: 64 bits for each {@code number / 64}. */
  private final Map<Long, Long> seen = new HashMap<>();

  private long summedUpTo;
  private boolean sumsAreRead;
  private boolean takesSums;
  private boolean countedTwice;
  private long count;
  private long highest = Long.MIN_VALUE;
  private boolean started;
  private boolean dropped;
  private boolean ended;

  /**
   * @param file the first file that had an event of this JVM, which warnings name
   */
  EventNumbers(Path file) {
    this(file, NO_SUMS);
  }

  private EventNumbers(Path file, long summedUpTo) {
    this.file = file;
    this.summedUpTo = summedUpTo;
  }

  /** For reading again, with the knowledge of which sums are the latest. */
  EventNumbers afresh() {
    return new EventNumbers(file, summedUpTo);
  }

  /** False if a copy of the event has been read before, or if sums stand for it. */
  boolean add(RecordedEvent event) {
    long number = event.getLong("sequence");
    boolean isStatus = event.getEventType().getName().equals(StatusEvent.NAME);
    String status = isStatus ? event.getString("status") : "";
    if (StatusEvent.SUMMED.equals(status)) {
      meetSums(number);
      return false;
    } else if (number == StatusEvent.SUM_NUMBER ? !takesSums : !markAsRead(number)) {
      return false;
    }
    started |= StatusEvent.STARTED.equals(status);
    dropped |= StatusEvent.DROPPED.equals(status) && number == StatusEvent.SUM_NUMBER;
    ended |= StatusEvent.ENDED.equals(status);
    return true;
  }

  /** Whether sums came after some of the events that they stand for. */
  boolean countedTwice() {
    return countedTwice;
  }

  boolean isUnfinished() {
    return started && !ended;
  }

  Path file() {
    return file;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    long missing = count == 0 ? 0 : highest - Math.max(summedUpTo, 0) - count;
    if (missing > 0 || dropped) {
      String some = missing > 0 ? Long.toString(missing) : "some";
      warnings.add(file + ": lacks " + some + " of its JVM's events, so counts are too low");
    }
    if (isUnfinished()) {
      warnings.add(
          file + ": has no end; its JVM is still running, was killed or could not write on");
    }
    return warnings;
  }

  private void meetSums(long upTo) {
    countedTwice |= upTo > summedUpTo && (count > 0 || sumsAreRead);
    takesSums = upTo > summedUpTo || (upTo == summedUpTo && !sumsAreRead);
    sumsAreRead |= takesSums;
    summedUpTo = Math.max(summedUpTo, upTo);
    started = true;
  }

  private boolean markAsRead(long number) {
    long word = seen.getOrDefault(number / Long.SIZE, 0L);
    if (number <= summedUpTo || (word & 1L << number) != 0) {
      return false;
    }
    seen.put(number / Long.SIZE, word | 1L << number);
    if (number >= BellowsEvent.FIRST_NUMBER) {
      count++;
      highest = Math.max(highest, number);
    }
    return true;
  }
}
