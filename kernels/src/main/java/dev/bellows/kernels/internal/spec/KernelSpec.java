package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A spec that holds all that one kernel depends on, and nothing else.
 *
 * <p>It declares the {@link SqlFunction}s that it stands for in public constants, from which
 * settings, {@code explain} and {@code doctor} learn of them, in the order of the {@code permits}
 * clause.
 *
 * @param <W> the kind of worker that its kernel makes
 */
public sealed interface KernelSpec<W extends Worker> extends Spec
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
        JsonPathSpec,
        JsonPathsSpec,
        JsonTupleSpec,
        JsonLengthSpec,
        JsonKeysSpec,
        JsonRecordSpec,
        JsonInferenceSpec,
        CsvLineSpec,
        CsvInferenceSpec,
        MappingSpec {
  Shape shape();

  @Override
  Verdict<Blueprint<W>> judge();

  /** Asks the oracle, and builds the kernel if there can be one. */
  default Verdict<Kernel<W>> compile(Simd simd) {
    return judge().map(blueprint -> blueprint.build(simd));
  }

  /** What a subject has to hold for the answer to be true, if that is known. It takes a parse. */
  default @Nullable RequiredTrigrams trigrams() {
    return null;
  }
}
