package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import java.util.List;

/**
 * Says what to compute: all that a kernel depends on, and nothing else. A spec is the key of the
 * caches and the form in which an expression travels to executors.
 *
 * <p>Each spec is a record. It declares the {@link SqlFunction}s that it stands for in public
 * constants, from which settings, {@code explain} and {@code doctor} learn of them, in the order of
 * the {@code permits} clause.
 *
 * @param <W> the kind of worker that its kernel makes
 */
public sealed interface KernelSpec<W extends Worker>
    permits RLikeSpec,
        LikeSpec,
        LikeListSpec,
        ExtractSpec,
        ExtractAllSpec,
        ReplaceSpec,
        InstrSpec,
        SplitSpec,
        CastSpec,
        FormatSpec,
        GroupsSpec,
        PieceSpec,
        CountSpec,
        ConditionsSpec,
        ReaderSpec,
        NumberSpec,
        PrintSpec,
        UrlSpec,
        MapSpec,
        SplitPartSpec,
        UrlPartsSpec,
        MapValueSpec,
        RefusedSpec,
        VaryingSpec {
  SqlFunction function();

  /** The regex, the format or a cast's target: what events show beside the function's name. */
  String pattern();

  /** The values that differ from row to row, in the order in which Spark evaluates them. */
  default List<Operand> operands() {
    return List.of(Operand.SUBJECT);
  }

  ValueType resultType();

  /**
   * Whether an error in Spark's code can change what that code answers for later rows. If a
   * function such as {@code try_to_binary} catches one, no kernel may answer after it.
   */
  default boolean errorsLinger() {
    return false;
  }

  /** Asks the oracle. Nothing is cached. */
  Verdict<Blueprint<W>> judge();

  /** Asks the oracle, and builds the kernel if there can be one. */
  default Verdict<Kernel<W>> compile(Simd simd) {
    return judge().map(blueprint -> blueprint.build(simd));
  }

  /** About how many bytes the spec retains. */
  default int weight() {
    return 300 + 2 * pattern().length();
  }
}
