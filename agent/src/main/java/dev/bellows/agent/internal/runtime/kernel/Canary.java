package dev.bellows.agent.internal.runtime.kernel;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** A test of one feature on the running Spark, which has to pass before a kernel answers for it. */
public final class Canary {
  private static final int PATIENCE_SECONDS = 3;

  private final Lock running = new ReentrantLock();
  private final String feature;
  private final BooleanSupplier test;
  private volatile boolean passed;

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

  /**
   * @param test turns the feature off if it finds a fault
   */
  public Canary(String feature, BooleanSupplier test) {
    this.feature = feature;
    this.test = test;
  }

  /** One that needs no test, for the guards of a canary itself. */
  public static Canary passed(String feature) {
    Canary canary = new Canary(feature, () -> true);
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
      if (!passed && test.getAsBoolean()) {
        passed = true;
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
}
