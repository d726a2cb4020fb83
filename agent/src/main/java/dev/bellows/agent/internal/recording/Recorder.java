package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.recording.EventQueue.Entry;
import dev.bellows.agent.internal.recording.EventQueue.Signal;
import dev.bellows.agent.internal.recording.EventQueue.Waiting;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;

/**
 * The thread that reports savings, and takes each event to the agent's own file and to any
 * recording that the user runs. It never starts JFR itself.
 *
 * <p>Even the last events are committed on this thread. On JDK 17, a thread's first event may refer
 * to a pooled string of an earlier chunk, which readers show as N/A.
 */
public final class Recorder implements FlightRecorderListener {
  private static final long FIRST_PERIOD = Duration.ofSeconds(2).toNanos();
  private static final long LONGEST_PERIOD = Duration.ofSeconds(20).toNanos();

  /** A disk that hangs holds up neither the JVM's end nor the user's recording for longer. */
  private static final long PATIENCE_SECONDS = 5;

  private static final long MOST_BYTES_FOR_SUMS = 4 << 20;

  private final String property;
  private final EventQueue queue;
  private final long chunkBytes;
  private final long bytesForSums;
  private final Thread thread = new Thread(this::run, "bellows-recorder");
  private final Runnable ending = this::end;
  private Runnable reportSavings = () -> {};
  private boolean hasShutdownHook;
  private boolean isRecording;

  /** Only the thread sets it and writes to it. */
  private volatile @Nullable OwnRecording recording;

  /**
   * @param property the system property {@code record}, or empty
   * @param memoryBytes the agent's whole budget
   */
  public Recorder(String property, long memoryBytes) {
    this.property = property;
    long eventBytes = MemoryPart.EVENTS.of(memoryBytes);
    // Writing a chunk takes a few times its events' memory, so a quarter is left for that.
    queue = new EventQueue(new Budget(eventBytes * 3 / 4));
    chunkBytes = Math.min(eventBytes / 16, 1 << 20);
    bytesForSums = Math.min(MemoryPart.RECORDING.of(memoryBytes) / 2, MOST_BYTES_FOR_SUMS);
  }

  /** Takes events once there is a recording. */
  public Events events() {
    return queue;
  }

  /**
   * Starts the thread, and a recording that needs no application.
   *
   * @param reportSavings emits an event for each expression that has seen rows since its last
   */
  public void start(Runnable reportSavings) {
    this.reportSavings = reportSavings;
    if (spansTheJvm()) {
      begin(property, new Destination(property)::createLocalFile);
    }
    thread.setDaemon(true);
    thread.start();
  }

  /** Begins a recording that lasts as long as this application. No session can ask for one. */
  public void applicationStarts(SparkEnv env) {
    String setting =
        property.isEmpty()
            ? env.conf().get(Setting.SPARK_PREFIX + Setting.RECORD.key(""), "")
            : property;
    if (setting.isEmpty() || spansTheJvm()) {
      return;
    }
    Destination destination = new Destination(setting);
    try {
      if (destination.isLocal()) {
        begin(setting, destination::createLocalFile);
      } else {
        HadoopFile file = new HadoopFile(setting, env);
        HadoopFile.beforeFileSystemsClose(ending);
        begin(setting, () -> file);
      }
    } catch (IOException | IllegalArgumentException e) {
      OwnRecording.warn(setting, e);
    }
  }

  public void applicationStopped() {
    if (!spansTheJvm()) {
      end();
    }
  }

  /** JFR calls this under its lock, and at once if it is running already. */
  @Override
  public void recorderInitialized(FlightRecorder flightRecorder) {
    queue.signal(this::joinFlightRecorder);
    queue.setWanted(true);
  }

  private void run() {
    try {
      FlightRecorder.addListener(this);
      for (long period = FIRST_PERIOD; true; period = Math.min(2 * period, LONGEST_PERIOD)) {
        runFor(period);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (Throwable e) {
      // Spark ends an executor for anything that one of its threads lets through.
      SparkLog.warn("Bellows cannot record, and goes on without: " + e);
    } finally {
      queue.setWanted(false);
    }
  }

  private void runFor(long period) throws InterruptedException {
    try {
      takeUntil(System.nanoTime() + period);
      enqueueNews();
      queue.signal(this::save);
    } catch (OutOfMemoryError passing) {
      // A task has filled the heap. Unsaved events are kept for the next try.
      Thread.sleep(Duration.ofSeconds(1).toMillis());
    }
  }

  private void takeUntil(long deadline) throws InterruptedException {
    for (long left = deadline - System.nanoTime(); left > 0; left = deadline - System.nanoTime()) {
      Entry entry = queue.poll(left);
      if (entry instanceof Signal signal) {
        signal.action().run();
      } else if (entry instanceof Waiting event) {
        take(event);
      }
    }
  }

  private void take(Waiting waiting) {
    BellowsEvent event = waiting.timed().event();
    if (event.sequence >= BellowsEvent.FIRST_NUMBER) {
      event.commit();
    }
    if (recording != null) {
      recording.add(waiting);
      // A JVM that is killed may lose counts, but is not to lose a mismatch.
      if (recording.unsavedBytes() >= chunkBytes || event instanceof MismatchEvent) {
        recording.save();
      }
    }
  }

  private void save() {
    if (recording != null) {
      recording.save();
    }
  }

  private void close() {
    if (recording != null) {
      recording.save();
      recording.close();
      recording = null;
    }
  }

  private boolean spansTheJvm() {
    return !property.isEmpty() && new Destination(property).isLocal();
  }

  private synchronized void begin(String setting, Callable<RecordFile> file) {
    queue.started(() -> recording = OwnRecording.open(setting, file, bytesForSums));
    // An empty file would not be a recording.
    queue.signal(this::save);
    queue.setWanted(true);
    isRecording = true;
    if (!hasShutdownHook) {
      hasShutdownHook = true;
      Runtime.getRuntime().addShutdownHook(new Thread(ending, "bellows-recorder-end"));
    }
  }

  /** Spark's shutdown and the JVM's may both call this, and both wait. */
  private synchronized void end() {
    try {
      if (isRecording) {
        isRecording = false;
        reportSavings.run();
        queue.status(StatusEvent.ENDED);
        queue.signal(this::close);
        OwnRecording stuck = awaitQueue() ? null : recording;
        if (stuck != null) {
          stuck.warnOnce("writing has taken over " + PATIENCE_SECONDS + " seconds");
        }
      }
    } catch (OutOfMemoryError e) {
      // Spark would end the JVM with an exit code of its own. The report says that the end is
      // missing.
    }
  }

  private void enqueueNews() {
    reportSavings.run();
    queue.markGap();
  }

  private void joinFlightRecorder() {
    BellowsEvent.TYPES.forEach(Recorder::register);
    // The last counts reach the user's recording as its last chunk ends: shutdown hooks race.
    FlightRecorder.addPeriodicEvent(SavingsEvent.class, this::chunkEnds);
  }

  /**
   * The type is initialized first. Registering would do that under JFR's lock, which a task that is
   * initializing the same class may wait for.
   */
  private static void register(Class<? extends BellowsEvent> type) {
    try {
      FlightRecorder.register(
          MethodHandles.lookup().ensureInitialized(type).asSubclass(BellowsEvent.class));
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private void chunkEnds() {
    enqueueNews();
    boolean unused = awaitQueue();
  }

  /** Waits until the thread has dealt with all entries so far. False if it is stuck. */
  private boolean awaitQueue() {
    CountDownLatch reached = new CountDownLatch(1);
    queue.signal(reached::countDown);
    try {
      return !thread.isAlive() || reached.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
