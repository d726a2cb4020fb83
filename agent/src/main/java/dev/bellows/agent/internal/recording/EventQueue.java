package dev.bellows.agent.internal.recording;

import dev.bellows.analyzer.internal.Reason;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jdk.jfr.Event;
import org.jspecify.annotations.Nullable;

/** Events on their way to the {@link Recorder}. Adding one never blocks a task. */
final class EventQueue {
  private static final int CAPACITY = 1 << 16;
  private static final int BYTES_BESIDE_THE_PATTERN = 400;

  /**
   * An event to commit, or a signal to give once all before it are committed.
   *
   * @param bytes about how much room it takes in a recording
   */
  record Entry(Runnable commit, int bytes) {}

  private final BlockingQueue<Entry> entries = new LinkedBlockingQueue<>(CAPACITY);

  /**
   * Each type is initialized on the way. Registering would do that under JFR's lock, which a task
   * that is initializing the same class waits for.
   */
  static List<Class<? extends Event>> types() {
    return Stream.of(
            new VerdictEvent(), new SavingsEvent(), new RerouteEvent(), new MismatchEvent())
        .<Class<? extends Event>>map(Event::getClass)
        .toList();
  }

  void verdict(Label label, SupportLevel level, String engine, String prefilter) {
    VerdictEvent event = new VerdictEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.supportLevel = level.label();
    event.reason = level.objection().map(Reason::message).orElse("");
    event.reasonCode = level.objection().map(Reason::code).orElse("");
    event.reasonOffset = level.objection().map(Reason::offset).orElse(Reason.NO_OFFSET);
    event.engine = engine;
    event.prefilter = prefilter;
    add(event, label);
  }

  void savings(Savings savings) {
    SavingsEvent event = new SavingsEvent();
    event.function = savings.label().function();
    event.pattern = savings.label().pattern();
    event.expression = savings.expression();
    event.kernelRows = savings.kernelRows();
    event.memoRows = savings.memoRows();
    event.stockRows = savings.stockRows();
    event.sampledRows = savings.sampledRows();
    event.mismatches = savings.mismatches();
    event.bytesSavedPerRow = times(savings.bytesPerRow(), 1);
    event.bytesSaved = times(savings.bytesPerRow(), savings.savingRows());
    event.nanosSavedPerRow = times(savings.nanosPerRow(), 1);
    event.nanosSaved = times(savings.nanosPerRow(), savings.savingRows());
    add(event, savings.label());
  }

  void reroute(Label label, String from, String to, String reason) {
    RerouteEvent event = new RerouteEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.from = from;
    event.to = to;
    event.reason = reason;
    add(event, label);
  }

  void mismatch(Label label, int rowLength, String cause) {
    MismatchEvent event = new MismatchEvent();
    event.function = label.function();
    event.pattern = label.pattern();
    event.rowLength = rowLength;
    event.cause = cause;
    add(event, label);
  }

  void signal(Runnable signal) {
    entries.offer(new Entry(signal, 0));
  }

  @Nullable Entry poll(long nanos) throws InterruptedException {
    return entries.poll(nanos, TimeUnit.NANOSECONDS);
  }

  private void add(Event event, Label label) {
    entries.offer(
        new Entry(event::commit, BYTES_BESIDE_THE_PATTERN + 2 * label.pattern().length()));
  }

  private static long times(OptionalDouble perRow, long rows) {
    return perRow.isPresent() ? Math.round(perRow.getAsDouble() * rows) : SavingsEvent.UNKNOWN;
  }
}
