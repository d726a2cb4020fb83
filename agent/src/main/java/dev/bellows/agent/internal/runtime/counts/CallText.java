package dev.bellows.agent.internal.runtime.counts;

import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import java.util.List;

/** Conditions as a user writes them. A list has its calls as records, and no Spark expressions. */
public final class CallText {
  private CallText() {}

  /** The call as it may be shown, given a subject that is redacted already. */
  static String of(Call call, String subject, Redaction redaction) {
    String text = of(call.withTexts(redaction::apply), subject);
    return redaction.hidesConstants() ? text : redaction.apply(text);
  }

  private static String of(Call call, String subject) {
    if (call instanceof Condition.Holds holds) {
      String string = holds.lowered() ? "lower(" + subject + ")" : subject;
      String text = quoted(holds.text());
      return switch (holds.place()) {
        case ANYWHERE -> "contains(" + string + ", " + text + ")";
        case START -> "startswith(" + string + ", " + text + ")";
        case END -> "endswith(" + string + ", " + text + ")";
        case WHOLE -> "(" + string + " = " + text + ")";
      };
    } else if (call instanceof Condition.IsLikeEach each) {
      return likeEach(subject, each.eachNegated(), each.all(), each.patterns());
    }
    String operator = call instanceof Condition.Finds ? " RLIKE " : " LIKE ";
    return subject + operator + quoted(call.pattern());
  }

  public static String likeEach(String subject, boolean negated, boolean all, List<?> patterns) {
    return subject
        + (negated ? " NOT LIKE " : " LIKE ")
        + (all ? "ALL " : "ANY ")
        + patterns.stream()
            .map(pattern -> pattern == null ? "NULL" : quoted(pattern.toString()))
            .collect(joining(", ", "(", ")"));
  }

  /** Nothing is escaped, so that a pattern reads as the regex engine gets it. */
  public static String quoted(String text) {
    return "'" + text + "'";
  }
}
