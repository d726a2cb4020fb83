package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Reads one kind of Spark expression into a {@link KernelSpec}. Its {@link Adapts} annotation says
 * which, and is all that the rest of the agent needs to instrument, plan and try it.
 */
public sealed interface Adapter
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
        ListAdapter,
        FlagsAdapter,
        NumberAdapter,
        PrintCastAdapter,
        PrintAdapter,
        UrlAdapter,
        MapAdapter,
        MapValueAdapter,
        SplitPartAdapter {
  /**
   * Whether an expression of one of its classes is for this adapter, and not for another of that
   * class. It asks no child for its type, which an unresolved one would answer with an exception.
   */
  default boolean takes(Expression expression) {
    return true;
  }

  /**
   * Returns null for an expression that is none of the agent's business, such as a cast of an int.
   */
  @Nullable KernelSpec<?> read(Expression expression);

  /**
   * The call whose result this expression reads, if it is one that a guard can do without, such as
   * the {@code split} under an index; otherwise null.
   */
  default @Nullable Expression inner(Expression expression) {
    return null;
  }

  /**
   * Whether the expression has an {@link #inner} call that is kept from becoming a common
   * subexpression. One that can throw is not: Spark evaluates those first, and on every row.
   */
  default boolean hidesInner(Expression expression) {
    return false;
  }

  /** The spec that takes the {@link #inner} call's result, where Spark has that at hand. */
  default @Nullable KernelSpec<?> readAboveInner(Expression expression) {
    return null;
  }

  /** The expressions that give the spec's operands. */
  default List<Expression> operands(Expression expression, KernelSpec<?> spec) {
    return spec instanceof VaryingSpec
        ? new Arguments(expression).operands()
        : Scala.children(Objects.requireNonNullElse(inner(expression), expression))
            .subList(0, spec.operands().size());
  }

  /**
   * Expressions for the canary. On the {@link #exampleRows}, they reach each rule of the function
   * that is known to have changed between Spark's releases.
   *
   * @param function one of those that the adapter's annotations name
   */
  List<Expression> examples(String function, Expression subject);

  /** How many sites the examples open, if they are evaluated together. */
  default int sitesFor(List<Expression> examples) {
    return examples.size();
  }

  /** Spark raises no error for these. Each example's kernel answers some of them. */
  default List<UTF8String> exampleRows() {
    return ExampleRows.TEXT;
  }
}
