package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import dev.bellows.jfr.internal.totals.Totals;
import java.time.Instant;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Events on their way to the {@link Recorder}. Adding one never blocks a task.
 *
 * <p>When the budget for waiting events is spent, an event is dropped. It still takes its number,
 * so that readers see the gap. A mismatch is never dropped: a JVM has at most a hundred.
 */
final class EventQueue implements Events {
  private static final int BYTES_BESIDE_THE_TEXTS = 250;

  /** An event, or something to do once all events before it are taken. */
  sealed interface Entry {}

  /**
   * @param bytes about how much memory it holds
   */
  record Waiting(Timed timed, int bytes) implements Entry {}

  record Signal(Runnable action) implements Entry {}

  private final BlockingQueue<Entry> entries = new LinkedBlockingQueue<>();
  private final Budget budget;
  private long jvm = ThreadLocalRandom.current().nextLong();
  private long sequence = BellowsEvent.FIRST_NUMBER;
  private boolean endsInAGap;
  private volatile boolean wanted;

  EventQueue(Budget budget) {
    this.budget = budget;
  }

  /** Events are dropped without a trace while no recording wants them. */
  void setWanted(boolean wanted) {
    this.wanted = wanted;
  }

  @Override
  public void verdict(Label label, SupportLevel level, String engine, String prefilter) {
    if (!wanted) {
      return;
    }
    VerdictEvent event = new VerdictEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.supportLevel = level.label();
    event.reason = level.refusal().map(Refusal::message).orElse("");
    event.reasonCode = level.refusal().map(refusal -> refusal.code().name()).orElse("");
    event.reasonOffset = level.refusal().map(Refusal::offset).orElse(Refusal.NO_OFFSET);
    event.engine = engine;
    event.prefilter = prefilter;
    add(event, weigh(label, event.reason));
  }

  @Override
  public void savings(Label label, String expression, Totals totals) {
    if (wanted) {
      add(
          SavingsEvent.of(label.function(), label.pattern(), expression, totals),
          weigh(label, expression));
    }
  }

  @Override
  public void reroute(Label label, String from, String to, String reason) {
    if (!wanted) {
      return;
    }
    RerouteEvent event = new RerouteEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.from = from;
    event.to = to;
    event.reason = reason;
    add(event, weigh(label, reason));
  }

  @Override
  public void mismatch(Label label, int rowLength, String cause) {
    if (!wanted) {
      return;
    }
    MismatchEvent event = new MismatchEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.rowLength = rowLength;
    event.cause = cause;
    add(event, 0);
  }

  /**
   * Starts the numbers afresh, for a file of the agent's own.
   *
   * @param open runs after all earlier events are taken, and before any later one
   */
  synchronized void started(Runnable open) {
    signal(open);
    jvm = ThreadLocalRandom.current().nextLong();
    sequence = BellowsEvent.FIRST_NUMBER - 1;
    status(StatusEvent.STARTED);
  }

  void status(String status) {
    StatusEvent event = new StatusEvent();
    event.status = status;
    add(event, 0);
  }

  /** Follows dropped events with one that shows the gap, if none has yet. */
  synchronized void markGap() {
    if (endsInAGap) {
      status(StatusEvent.DROPPED);
    }
  }

  void signal(Runnable action) {
    entries.add(new Signal(action));
  }

  @Nullable Entry poll(long nanos) throws InterruptedException {
    Entry entry = entries.poll(nanos, TimeUnit.NANOSECONDS);
    if (entry instanceof Waiting event) {
      budget.giveBack(event.bytes());
    }
    return entry;
  }

  private static int weigh(Label label, String text) {
    return BYTES_BESIDE_THE_TEXTS + 2 * (label.pattern().length() + text.length());
  }

  /** An event of no weight is never dropped. */
  private synchronized void add(BellowsEvent event, int bytes) {
    event.jvm = jvm;
    event.sequence = sequence++;
    endsInAGap = !budget.take(bytes);
    if (!endsInAGap) {
      entries.add(new Waiting(new Timed(event, Instant.now()), bytes));
    }
  }
}
