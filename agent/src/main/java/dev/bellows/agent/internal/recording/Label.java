package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.text.internal.Printable;
import java.util.List;

/** How events and log lines name a kernel: by its function, and by its redacted pattern. */
public record Label(String function, String pattern) {
  private static final int MAX_PATTERN_CHARS = 1 << 15;
  private static final int LOGGED_COLUMNS = 200;

  public static Label of(Spec spec, Redaction redaction) {
    return of(spec.function().name(), spec.shownPattern(redaction::apply));
  }

  public static Label of(Condition.Call call, Redaction redaction) {
    return of(ConditionsSpec.functionOf(call).name(), call.withTexts(redaction::apply).pattern());
  }

  /** One for each call of a list, or that of a single call. */
  public static List<Label> ofCalls(Spec spec, Redaction redaction) {
    return spec.conditions().isEmpty()
        ? List.of(of(spec, redaction))
        : spec.calls().stream().map(call -> of(call, redaction)).toList();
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
