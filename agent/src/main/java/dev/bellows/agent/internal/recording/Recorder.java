package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.spark.Log;
import dev.bellows.jfr.internal.SavingsEvent;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import org.jspecify.annotations.Nullable;

/**
 * The thread that commits all events, reports savings and saves the agent's own recording.
 *
 * <p>One thread does it all for two reasons. No event then falls between two segments of the {@link
 * RecordFile}. And on JDK 17, a thread's first event may refer to a pooled string of an earlier
 * chunk, which readers show as N/A; JFR's shutdown hook, which asks for the final counts, is such a
 * thread.
 */
final class Recorder implements FlightRecorderListener {
  private static final long FIRST_PERIOD = Duration.ofSeconds(2).toNanos();
  private static final long LONGEST_PERIOD = Duration.ofSeconds(20).toNanos();
  private static final long HAND_OVER_LIMIT = Duration.ofSeconds(2).toNanos();

  /** A recording in memory holds about 10 MB, and then drops its oldest events. */
  private static final long CROWDED_BYTES = 3 << 20;

  private final CountDownLatch jfrInUse = new CountDownLatch(1);
  private final EventQueue queue = new EventQueue();
  private final Runnable reportSavings;
  private final Thread thread;
  private volatile @Nullable RecordFile file;
  private volatile boolean saving;

  private Recorder(String path, Runnable reportSavings) {
    this.reportSavings = reportSavings;
    thread = new Thread(() -> run(path), "bellows-recorder");
    thread.setDaemon(true);
  }

  static void start(String path, Runnable reportSavings) {
    Recorder recorder = new Recorder(path, reportSavings);
    if (!path.isEmpty()) {
      Events.sendTo(recorder.queue);
    }
    recorder.thread.start();
  }

  @Override
  public void recorderInitialized(FlightRecorder flightRecorder) {
    jfrInUse.countDown();
  }

  private void run(String path) {
    try {
      if (path.isEmpty()) {
        FlightRecorder.addListener(this);
        jfrInUse.await();
        Events.sendTo(queue);
      }
      EventQueue.types().forEach(FlightRecorder::register);
      // Final counts are written as the last chunk ends, because shutdown hooks race.
      FlightRecorder.addPeriodicEvent(SavingsEvent.class, this::chunkEnds);
      file = path.isEmpty() ? null : RecordFile.open(path);
      for (long period = FIRST_PERIOD; true; period = Math.min(2 * period, LONGEST_PERIOD)) {
        long bytes = commitFor(period);
        reportSavings.run();
        if (bytes + commitFor(0) > 0) {
          save();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (Throwable e) {
      // Spark ends an executor for anything that one of its threads lets through.
      Log.warn("Bellows cannot record, and goes on without: " + e);
    } finally {
      Events.sendTo(null);
    }
  }

  /** Commits events until the time is up and none waits, or until memory is crowded. */
  private long commitFor(long nanos) throws InterruptedException {
    long deadline = System.nanoTime() + nanos;
    long bytes = 0;
    while (bytes < CROWDED_BYTES) {
      EventQueue.Entry entry = queue.poll(deadline - System.nanoTime());
      if (entry == null) {
        break;
      }
      entry.commit().run();
      bytes += entry.bytes();
    }
    return bytes;
  }

  private void save() {
    RecordFile own = file;
    if (own != null) {
      saving = true;
      own.save();
      saving = false;
    }
  }

  private void chunkEnds() {
    RecordFile own = file;
    if (own != null) {
      own.dropSegmentIfDiskIsFull();
    }
    if (!Thread.currentThread().equals(thread)) {
      reportSavings.run();
      try {
        handOver();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Waits until all events so far are committed. */
  private void handOver() throws InterruptedException {
    CountDownLatch committed = new CountDownLatch(1);
    queue.signal(committed::countDown);
    long start = System.nanoTime();
    while (!committed.await(5, TimeUnit.MILLISECONDS)) {
      // To save, the recorder needs the lock of JFR's that this thread holds.
      if (saving || System.nanoTime() - start > HAND_OVER_LIMIT) {
        commitFor(0);
        return;
      }
    }
  }
}
