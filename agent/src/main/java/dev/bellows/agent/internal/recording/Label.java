package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.text.internal.Printable;

/** How events and log lines name a kernel: by its function, and by its redacted pattern. */
public record Label(String function, String pattern) {
  private static final int MAX_PATTERN_CHARS = 1 << 15;
  private static final int LOGGED_COLUMNS = 200;

  public static Label of(KernelSpec<?> spec, Redaction redaction) {
    KernelSpec<?> shown =
        spec instanceof ConditionsSpec list
            ? new ConditionsSpec(
                list.calls().stream().<Condition>map(redaction::apply).toList(),
                list.stopsAtFirst())
            : spec;
    return of(spec.function().name(), redaction.apply(shown.pattern()));
  }

  public static Label of(Condition.Call call, Redaction redaction) {
    return of(ConditionsSpec.functionOf(call).name(), redaction.apply(call).pattern());
  }

  /** Cuts a very long pattern, and keeps it apart from others that start alike. */
  private static Label of(String function, String pattern) {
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
