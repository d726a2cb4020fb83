package dev.bellows.agent.internal.settings;

import dev.bellows.kernels.internal.Simd;
import org.jspecify.annotations.Nullable;

/**
 * What the settings come to for one function.
 *
 * @param disabledBy the name of the setting that turns the function off, if one does
 * @param sample one row in this many is checked; 0 for none, or {@link #AUTO}
 */
public record Options(
    @Nullable String disabledBy,
    boolean allowIncompatible,
    int sample,
    boolean shadow,
    boolean adaptive,
    boolean vector,
    boolean failOnMismatch) {
  /** Sampling paces itself by what it costs. */
  public static final int AUTO = -1;

  /** Whether memos and rerouting are in use. In shadow mode every row has to meet its kernel. */
  public boolean adapts() {
    return adaptive && !shadow;
  }

  public Simd simd() {
    return !vector ? Simd.WORDS : adaptive ? Simd.VECTOR_WHEN_WARM : Simd.VECTOR;
  }

  /** Whether a wrong kernel fails the query. In shadow mode each row gets Spark's answer. */
  public boolean failsOnMismatch() {
    return failOnMismatch && !shadow;
  }

  /** Whether the first row waits for its kernel. A set rate of samples counts from that row on. */
  public boolean waitsForKernels() {
    return !adapts() || sample != AUTO;
  }
}
