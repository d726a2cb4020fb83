package dev.bellows.kernels.internal.regex.set;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A question about a string that is not NULL. It is true or false, and raises no error. */
public sealed interface Condition {
  /** A condition that stands for one call of a SQL function, and so has a verdict and counts. */
  sealed interface Call extends Condition {
    /** As a user would write it for {@code rlike} or {@code LIKE}. */
    String pattern();

    /** The same call, with each of its patterns or texts changed. */
    Call withTexts(UnaryOperator<String> change);
  }

  /** {@code subject RLIKE pattern}. */
  record Finds(String pattern) implements Call {
    @Override
    public Call withTexts(UnaryOperator<String> change) {
      return new Finds(change.apply(pattern));
    }
  }

  /** {@code subject LIKE pattern ESCAPE escape}. */
  record IsLike(String pattern, char escape) implements Call {
    @Override
    public Call withTexts(UnaryOperator<String> change) {
      return new IsLike(change.apply(pattern), escape);
    }
  }

  /** {@code subject [NOT] LIKE ALL (patterns)}, or {@code ANY}. */
  record IsLikeEach(List<String> patterns, boolean all, boolean eachNegated) implements Call {
    @Override
    public Call withTexts(UnaryOperator<String> change) {
      return new IsLikeEach(patterns.stream().map(change).toList(), all, eachNegated);
    }

    @Override
    public String pattern() {
      return (eachNegated ? "NOT " : "")
          + (all ? "ALL (" : "ANY (")
          + String.join(", ", patterns)
          + ")";
    }

    /** The same condition, with an {@link IsLike} for each pattern. */
    public Condition spelledOut() {
      List<Condition> each =
          patterns.stream()
              .<Condition>map(pattern -> new IsLike(pattern, '\\'))
              .map(like -> eachNegated ? like.negated() : like)
              .toList();
      return all ? new AllOf(each) : new AnyOf(each);
    }
  }

  /**
   * The subject's bytes hold those of the text: what Spark makes of a simple LIKE.
   *
   * @param lowered whether that is asked of {@code lower(subject)}; the text is then ASCII
   */
  record Holds(Place place, String text, boolean lowered) implements Call {
    @Override
    public Call withTexts(UnaryOperator<String> change) {
      return new Holds(place, change.apply(text), lowered);
    }

    @Override
    public String pattern() {
      String escaped = text.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_");
      return switch (place) {
        case ANYWHERE -> "%" + escaped + "%";
        case START -> escaped + "%";
        case END -> "%" + escaped;
        case WHOLE -> escaped;
      };
    }
  }

  /** {@code length(subject) >= least}, which is part of what Spark makes of {@code LIKE 'a%b'}. */
  record HasLength(int least, boolean lowered) implements Condition {}

  record Negation(Condition condition) implements Condition {}

  record AllOf(List<Condition> conditions) implements Condition {}

  record AnyOf(List<Condition> conditions) implements Condition {}

  /** Where a text has to stand. */
  enum Place {
    ANYWHERE,
    START,
    END,
    WHOLE
  }

  default Condition negated() {
    return this instanceof Negation negation ? negation.condition() : new Negation(this);
  }

  /** The conditions directly below this one. */
  default List<Condition> parts() {
    if (this instanceof Negation negation) {
      return List.of(negation.condition());
    } else if (this instanceof AllOf all) {
      return all.conditions();
    }
    return this instanceof AnyOf any ? any.conditions() : List.of();
  }

  /** The calls in it, in the order in which they are written. */
  default List<Call> calls() {
    if (this instanceof Call call) {
      return List.of(call);
    }
    List<Call> calls = new ArrayList<>();
    parts().forEach(part -> calls.addAll(part.calls()));
    return calls;
  }
}
