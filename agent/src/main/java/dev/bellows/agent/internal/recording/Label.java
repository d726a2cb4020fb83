package dev.bellows.agent.internal.recording;

import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.text.internal.Printable;

/** How events and log lines name a kernel. */
public record Label(String function, String pattern) {
  private static final int MAX_PATTERN_CHARS = 1 << 15;
  private static final int LOGGED_COLUMNS = 200;

  public static Label of(KernelSpec<?> spec) {
    return of(spec.function().name(), spec.pattern());
  }

  public static Label of(Condition.Call call) {
    return of(ConditionsSpec.functionOf(call).name(), call.pattern());
  }

  /** Cuts a very long pattern, and keeps it apart from others that start alike. */
  public static Label of(String function, String pattern) {
    return new Label(
        function,
        pattern.length() <= MAX_PATTERN_CHARS
            ? pattern
            : pattern.substring(0, MAX_PATTERN_CHARS)
                + "... #"
                + Integer.toHexString(pattern.hashCode()));
  }

  @Override
  public String toString() {
    return function + " '" + Printable.of(pattern, LOGGED_COLUMNS) + "'";
  }
}
