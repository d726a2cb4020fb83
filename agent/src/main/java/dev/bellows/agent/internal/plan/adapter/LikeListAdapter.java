package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.spec.LikeListSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LikeAll;
import org.apache.spark.sql.catalyst.expressions.LikeAny;
import org.apache.spark.sql.catalyst.expressions.MultiLikeBase;
import org.apache.spark.sql.catalyst.expressions.NotLikeAll;
import org.apache.spark.sql.catalyst.expressions.NotLikeAny;
import org.apache.spark.unsafe.types.UTF8String;

/** {@code subject [NOT] LIKE ALL (patterns)}, or {@code ANY}. */
@Adapts(
    function = "like",
    classes = {"LikeAll", "NotLikeAll", "LikeAny", "NotLikeAny"},
    generatedIn = {"LikeAllBase", "LikeAnyBase"},
    interpretedIn = "MultiLikeBase",
    interpretedBy = "eval")
final class LikeListAdapter implements CallAdapter {
  private static final int MAX_PATTERNS = 10_000;

  @Override
  public Spec read(Expression call) {
    MultiLikeBase list = (MultiLikeBase) call;
    List<Object> patterns = Scala.list(Scala.call(call, "patterns"));
    LikeListSpec spec =
        new LikeListSpec(
            patterns.stream().map(String::valueOf).toList(),
            call instanceof LikeAll || call instanceof NotLikeAll,
            list.isNotSpecified(),
            Literals.collationId(Scala.children(call).get(0)));
    if (patterns.contains(null)) {
      return new RefusedSpec(spec.function(), spec.pattern(), ReasonCode.NULL_PATTERN.refusal());
    } else if (patterns.isEmpty() || patterns.size() > MAX_PATTERNS) {
      String advice = "A list takes 1 to %d patterns; join more with | in one rlike.";
      return new RefusedSpec(
          spec.function(),
          spec.pattern(),
          new Refusal(ReasonCode.PATTERN_COUNT, advice.formatted(MAX_PATTERNS)));
    }
    return spec;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Object patterns = Scala.seq(UTF8String.fromString("%0_:%"), UTF8String.fromString("2_2%"));
    return Stream.<Class<? extends Expression>>of(
            LikeAll.class, NotLikeAll.class, LikeAny.class, NotLikeAny.class)
        .<Expression>map(type -> Scala.construct(type, subject, patterns))
        .toList();
  }
}
