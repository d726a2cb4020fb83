package dev.bellows.jfr.internal.files;

import static java.util.Objects.requireNonNull;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All events of a recording so far, in bounded memory: the counts of each expression added up, each
 * verdict and reroute once, and every mismatch. They replace a file that has reached its size.
 *
 * <p>Once the memory is spent, the counts of further expressions are added up by function, and
 * further verdicts and reroutes are left out.
 */
public final class EventSums {
  private static final String OTHERS = "(others)";
  private static final int BYTES_BESIDE_THE_TEXTS = 400;

  private final long mostBytes;
  private final Map<List<Object>, BellowsEvent> sums = new LinkedHashMap<>();
  private long bytes;
  private long jvm;
  private long lastNumber = BellowsEvent.FIRST_NUMBER - 1;

  public EventSums(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /** Takes a JVM's events in the order of their numbers. */
  public void add(BellowsEvent event) {
    if (event.sequence > lastNumber + 1) {
      sums.put(List.of(StatusEvent.DROPPED), status(StatusEvent.DROPPED));
    }
    jvm = event.jvm;
    lastNumber = event.sequence;
    if (event instanceof SavingsEvent savings) {
      addSavings(savings);
    } else if (event instanceof VerdictEvent verdict) {
      keepIfRoom(
          List.of(verdict.function, verdict.pattern, verdict.reasonCode, verdict.engine), event);
    } else if (event instanceof RerouteEvent move) {
      keepIfRoom(List.of(move.function, move.pattern, move.from, move.to, move.reason), event);
    } else if (event instanceof MismatchEvent
        || (event instanceof StatusEvent status && status.status.equals(StatusEvent.ENDED))) {
      sums.put(List.of(event.sequence), event);
    }
  }

  /** The events of one chunk. It renumbers those that it was given, so they must be written. */
  public List<Timed> events(Instant now) {
    StatusEvent opening = status(StatusEvent.SUMMED);
    opening.jvm = jvm;
    opening.sequence = lastNumber;
    List<Timed> events = new ArrayList<>(List.of(new Timed(opening, now)));
    for (BellowsEvent sum : sums.values()) {
      sum.jvm = jvm;
      sum.sequence = StatusEvent.SUM_NUMBER;
      events.add(new Timed(sum, now));
    }
    return events;
  }

  private void addSavings(SavingsEvent more) {
    SavingsEvent sum = emptySum(more, more.pattern, more.expression);
    if (!keepIfRoom(keyOf(sum), sum)) {
      sum = emptySum(more, OTHERS, more.function + OTHERS);
      sums.putIfAbsent(keyOf(sum), sum);
    }
    sum = (SavingsEvent) requireNonNull(sums.get(keyOf(sum)));
    sum.kernelRows += more.kernelRows;
    sum.memoRows += more.memoRows;
    sum.stockRows += more.stockRows;
    sum.sampledRows += more.sampledRows;
    sum.sharedRows += more.sharedRows;
    sum.mismatches += more.mismatches;
    if (more.bytesSaved != SavingsEvent.UNKNOWN) {
      sum.bytesSaved += more.bytesSaved;
      sum.bytesSavedPerRow = sum.bytesSaved / savingRows(sum);
    }
    if (more.nanosSaved != SavingsEvent.UNKNOWN) {
      sum.nanosSaved += more.nanosSaved;
      sum.nanosSavedPerRow = sum.nanosSaved / savingRows(sum);
    }
  }

  /** In shadow mode no kernel answers, and the savings are those of the sampled rows. */
  private static long savingRows(SavingsEvent sum) {
    long answered = sum.kernelRows + sum.memoRows;
    return answered > 0 ? answered : Math.max(1, sum.sampledRows);
  }

  private static SavingsEvent emptySum(SavingsEvent like, String pattern, String expression) {
    SavingsEvent sum = new SavingsEvent();
    sum.function = like.function;
    sum.pattern = pattern;
    sum.expression = expression;
    if (like.bytesSaved == SavingsEvent.UNKNOWN) {
      sum.bytesSaved = SavingsEvent.UNKNOWN;
      sum.bytesSavedPerRow = SavingsEvent.UNKNOWN;
    }
    if (like.nanosSaved == SavingsEvent.UNKNOWN) {
      sum.nanosSaved = SavingsEvent.UNKNOWN;
      sum.nanosSavedPerRow = SavingsEvent.UNKNOWN;
    }
    return sum;
  }

  /** Rows whose savings are unknown are kept apart from those whose savings are known. */
  private static List<Object> keyOf(SavingsEvent sum) {
    return List.of(
        sum.function,
        sum.pattern,
        sum.expression,
        sum.bytesSaved == SavingsEvent.UNKNOWN,
        sum.nanosSaved == SavingsEvent.UNKNOWN);
  }

  /** Returns whether an event is kept under the key. */
  private boolean keepIfRoom(List<Object> key, BellowsEvent event) {
    if (!sums.containsKey(key) && bytes < mostBytes) {
      sums.put(key, event);
      bytes += BYTES_BESIDE_THE_TEXTS + 2L * key.toString().length();
    }
    return sums.containsKey(key);
  }

  private static StatusEvent status(String status) {
    StatusEvent event = new StatusEvent();
    event.status = status;
    return event;
  }
}
