package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/** Reads the calls of a function into specs. */
public sealed interface CallAdapter extends Adapter
    permits RLikeAdapter,
        LikeAdapter,
        LikeListAdapter,
        ExtractAdapter,
        ExtractAllAdapter,
        ReplaceAdapter,
        InstrAdapter,
        SplitAdapter,
        CastAdapter,
        FormatAdapter,
        PieceAdapter,
        CountAdapter,
        NumberAdapter,
        PrintCastAdapter,
        PrintAdapter,
        UrlAdapter,
        MapAdapter,
        MapValueAdapter,
        SplitPartAdapter,
        JsonPathAdapter,
        JsonTupleAdapter,
        JsonLengthAdapter,
        JsonKeysAdapter,
        LetterCaseAdapter,
        TranslateAdapter {
  /** Returns null for a call that is none of the agent's business, such as a cast of an int. */
  @Nullable Spec read(Expression call);

  /**
   * The call whose result this one reads, if it is one that a guard can do without, such as the
   * {@code split} under an index; otherwise null.
   */
  default @Nullable Expression inner(Expression call) {
    return null;
  }

  /**
   * Whether the {@link #inner} call is kept from becoming a common subexpression. One that can
   * throw is not: Spark evaluates those first, and on every row.
   */
  default boolean hidesInner(Expression call) {
    return false;
  }

  /** The spec that takes the {@link #inner} call's result, where Spark has that at hand. */
  default @Nullable Spec readAboveInner(Expression call) {
    return null;
  }

  /** The expressions that give the spec's operands. */
  default List<Expression> operands(Expression call, Spec spec) {
    return spec.varies()
        ? new Arguments(call).operands()
        : Scala.children(Objects.requireNonNullElse(inner(call), call))
            .subList(0, spec.operands().size());
  }
}
