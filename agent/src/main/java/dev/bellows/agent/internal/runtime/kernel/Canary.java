package dev.bellows.agent.internal.runtime.kernel;

import java.util.function.BooleanSupplier;

/** A test of one feature on the running Spark, which has to pass before a kernel answers for it. */
public final class Canary {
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

  public String feature() {
    return feature;
  }

  boolean hasPassed() {
    return passed;
  }

  /** Runs the test unless it has passed. Threads that meet here each run it, and none waits. */
  public boolean passes() {
    if (!passed && test.getAsBoolean()) {
      passed = true;
    }
    return passed;
  }
}
