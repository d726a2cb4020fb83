package dev.bellows.agent.internal.plan.adapter;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Contains;
import org.apache.spark.sql.catalyst.expressions.EndsWith;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Like;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.StartsWith;

/**
 * The tests that Spark makes of simple LIKE patterns. Alone they are as quick as a kernel, so they
 * are guarded only as one of many flags, which {@code Flags} gathers.
 */
@Adapts(
    function = "like",
    feature = "flags of patterns",
    classes = {"Contains", "StartsWith", "EndsWith"},
    interpretedBy = "")
final class FlagsAdapter implements Adapter {

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return tests(subject);
  }

  @Override
  public boolean leavesSites(long sites, List<Expression> examples) {
    return sites == 1;
  }

  /**
   * One of each kind, each true of some example row. None has a {@code lower}, whose first use
   * takes seconds on Spark 4.
   */
  static List<Expression> tests(Expression subject) {
    return List.of(
        new StartsWith(subject, Literals.of("1999")),
        new RLike(subject, Literals.of("^2\\d+-03")),
        new Contains(subject, Literals.of("b05")),
        new EndsWith(subject, Literals.of("0")),
        new RLike(subject, Literals.of("^ab")),
        new Like(subject, Literals.of("%0_:%"), '\\'));
  }
}
