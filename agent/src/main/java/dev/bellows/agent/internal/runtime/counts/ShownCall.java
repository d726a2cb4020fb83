package dev.bellows.agent.internal.runtime.counts;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;

/**
 * One call as events, EXPLAIN and {@code bellows()} name it.
 *
 * @param condition the place in its list of the condition that holds it
 */
public record ShownCall(String session, Label label, String text, int condition) {
  /**
   * The calls of a list, or the single call.
   *
   * @param text the call's, or the subject's for a list
   */
  public static List<ShownCall> of(Spec spec, String text, Author author) {
    Redaction redaction = author.redaction();
    List<ShownCall> calls = new ArrayList<>();
    for (int i = 0; i < spec.conditions().size(); i++) {
      for (Condition.Call call : spec.conditions().get(i).calls()) {
        calls.add(
            new ShownCall(
                author.session(),
                Label.of(call, redaction),
                CallText.of(call, text, redaction),
                i));
      }
    }
    return calls.isEmpty()
        ? List.of(new ShownCall(author.session(), Label.of(spec, redaction), text, 0))
        : calls;
  }
}
