package dev.bellows.agent.internal.runtime.kernel;

import dev.bellows.agent.internal.runtime.fault.Faults;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** A test of one feature on the running Spark, which has to pass before a kernel answers for it. */
public final class Canary {
  private static final int PATIENCE_SECONDS = 3;

  private final Lock running = new ReentrantLock();
  private final String feature;
  private final Faults faults;
  private final Test test;
  private volatile boolean passed;

  /** Says whether Bellows answers as Spark does. */
  public interface Test {
    boolean agrees() throws Throwable;
  }

  /** Holds a canary for each kind of guard. */
  public interface Source {
    /**
     * The canary of a binding's guards.
     *
     * @param generated whether the guard is generated code, rather than an object
     * @param varying whether its arguments come from the row
     */
    Canary of(String binding, boolean generated, boolean varying);
  }

  public Canary(String feature, Faults faults, Test test) {
    this.feature = feature;
    this.faults = faults;
    this.test = test;
  }

  /** One that needs no test, for the guards of a canary itself. */
  public static Canary passed(String feature, Faults faults) {
    Canary canary = new Canary(feature, faults, () -> true);
    canary.passed = true;
    return canary;
  }

  public String feature() {
    return feature;
  }

  boolean hasPassed() {
    return passed;
  }

  /**
   * Runs the test unless it has passed. A thread waits a moment for another's run and then makes
   * its own, since the other may need a lock that this one holds.
   */
  public boolean passes() {
    boolean locked = false;
    try {
      locked = !passed && running.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (!passed && !faults.isOff(feature)) {
        run();
      }
    } catch (InterruptedException taskIsBeingKilled) {
      Thread.currentThread().interrupt();
    } finally {
      if (locked) {
        running.unlock();
      }
    }
    return passed;
  }

  /** A failure turns the feature off, unless it may come from a task that is being killed. */
  private void run() {
    try {
      if (test.agrees()) {
        passed = true;
      } else if (!Thread.currentThread().isInterrupted()) {
        faults.turnOff(feature, "in its canary, Bellows did not answer as Spark does");
      }
    } catch (Throwable thrown) {
      faults.broke(feature, "its canary failed", thrown);
    }
  }
}
