package dev.bellows.benchmarks.internal.kernels;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.spec.CastSpec;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kernels a row at a time, as a guard calls them: a declined row goes to Spark's code. */
final class Kernels {
  private static final Simd SIMD = Simd.VECTOR_WHEN_WARM;

  private Kernels() {}

  static Rows.@Nullable Answer answer(Workload workload) {
    String pattern = workload.pattern();
    Rows.Answer stock = Stock.answer(workload);
    return switch (workload.function()) {
      case RLIKE -> with(new RLikeSpec(pattern, 0).compile(SIMD), worker -> outcome(worker, stock));
      case SPLIT ->
          with(new SplitSpec(pattern, -1, 0).compile(SIMD), worker -> outcome(worker, stock));
      case EXTRACT ->
          with(
              new ExtractSpec(pattern, Workload.GROUP, 0).compile(SIMD),
              slicer ->
                  (bytes, from, to) ->
                      slicer.run(bytes, from, to) == Worker.DECLINED
                          ? stock.of(bytes, from, to)
                          : slicer.bounds()[1] - slicer.bounds()[0]);
      case REPLACE ->
          with(
              new ReplaceSpec(pattern, Workload.REPLACEMENT, 1, 0).compile(SIMD),
              replacer -> replaced(replacer, stock));
      case CAST, CAST_WITH_OFFSET ->
          with(
              new CastSpec(Target.TIMESTAMP, Workload.ZONE, OnMalformed.DECLINE).compile(SIMD),
              parser -> parsed(parser, stock));
      case FORMAT ->
          with(
              TimestampKernels.format(pattern, Target.TIMESTAMP, Workload.ZONE)
                  .map(blueprint -> blueprint.build(SIMD)),
              parser -> parsed(parser, stock));
    };
  }

  private static <W extends Worker> Rows.@Nullable Answer with(
      Verdict<Kernel<W>> verdict, Function<W, Rows.Answer> answer) {
    Kernel<W> kernel = verdict.product();
    return kernel == null || verdict.level().refusal().isPresent()
        ? null
        : answer.apply(kernel.newWorker());
  }

  private static Rows.Answer outcome(Worker worker, Rows.Answer stock) {
    return (bytes, from, to) -> {
      int outcome = worker.run(bytes, from, to);
      return outcome == Worker.DECLINED ? stock.of(bytes, from, to) : outcome;
    };
  }

  private static Rows.Answer replaced(Replacer replacer, Rows.Answer stock) {
    return (bytes, from, to) -> {
      int length = replacer.run(bytes, from, to);
      return switch (length) {
        case Worker.DECLINED -> stock.of(bytes, from, to);
        case Replacer.PART -> replacer.partEnd() - replacer.partStart();
        default -> length;
      };
    };
  }

  private static Rows.Answer parsed(TimestampParser parser, Rows.Answer stock) {
    return (bytes, from, to) ->
        switch (parser.run(bytes, from, to)) {
          case TimestampParser.VALUE -> parser.value();
          case TimestampParser.MALFORMED -> 0;
          default -> stock.of(bytes, from, to);
        };
  }
}
