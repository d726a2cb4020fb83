package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.RowReader;
import dev.bellows.agent.internal.runtime.evaluator.SharedRow;
import dev.bellows.agent.internal.runtime.evaluator.SharingEvaluator;
import dev.bellows.agent.internal.runtime.evaluator.SharingKey;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.site.CostWithoutAgent;
import dev.bellows.agent.internal.runtime.site.DictionaryMemo;
import dev.bellows.agent.internal.runtime.site.DictionaryStrings;
import dev.bellows.agent.internal.runtime.site.ExpressionState;
import dev.bellows.agent.internal.runtime.site.Liability;
import dev.bellows.agent.internal.runtime.site.Memo;
import dev.bellows.agent.internal.runtime.site.Route;
import dev.bellows.agent.internal.runtime.site.Sampler;
import dev.bellows.agent.internal.runtime.site.SamplingPace;
import dev.bellows.agent.internal.runtime.site.Site;
import dev.bellows.agent.internal.runtime.site.Site.Deciders;
import dev.bellows.agent.internal.runtime.varying.VaryingEvaluator;
import dev.bellows.agent.internal.runtime.varying.VaryingPatterns;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.Operand;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Puts sites together from their parts, and holds the budgets that those draw on. */
final class SiteAssembly {
  private final KernelCache kernels;
  private final LongSupplier clock;
  private final SamplingPace pace;
  private final Budget scratch;
  private final Budget memos;
  private final VaryingPatterns varyingPatterns;
  private final SiteLifetimes lifetimes = new SiteLifetimes();

  SiteAssembly(Environment environment, KernelCache kernels) {
    this.kernels = kernels;
    clock = environment.clock();
    pace = new SamplingPace(clock);
    scratch = new Budget(environment.bytesFor(Share.SCRATCH));
    memos = new Budget(environment.bytesFor(Share.MEMOS));
    varyingPatterns = new VaryingPatterns(scratch, clock);
  }

  long bytesHeld() {
    return scratch.taken() + memos.taken();
  }

  /**
   * The site unpins the kernel when it is done with it.
   *
   * @param exact whether the kernel is Compatible, and so may share work with others
   */
  Site assemble(SiteOrder order, Pin<Kernel<?>> kernel, boolean exact) {
    try {
      Request request = order.request();
      Options options = order.options();
      Caller caller = order.caller();
      ExpressionState expression = order.expression();
      KernelSpec<?> spec = request.spec();
      Frame frame = caller.frame();
      Counts siteCounts = order.counts();
      Holdings holdings = new Holdings(kernel);
      Evaluator evaluator = evaluator(order, kernel.value(), exact, holdings);

      // Both memos know a row by its first operand alone.
      boolean remembers =
          options.adaptive()
              && evaluator.answersLast()
              && spec.operands().equals(List.of(Operand.SUBJECT));
      DictionaryCursor cursor = remembers ? caller.cursor() : null;
      DictionaryMemo byId = null;
      if (cursor != null) {
        DictionaryStrings strings = new DictionaryStrings(cursor, holdings.reserve(memos));
        cursor.offerStrings(strings);
        byId =
            new DictionaryMemo(
                cursor, evaluator, frame, spec.resultType(), holdings.reserve(memos), strings);
      }
      Deciders deciders =
          new Deciders(
              new Route(expression.router(), options.adapts()),
              new Liability(expression, options, exact),
              new Sampler(
                  expression,
                  options,
                  pace,
                  siteCounts,
                  new CostWithoutAgent(spec, caller.generated(), request.stockSharers())),
              new Memo(
                  remembers && options.adapts() && evaluator.isWorthAMemo(),
                  evaluator,
                  frame,
                  expression.memoBackoff(),
                  holdings.reserve(memos),
                  clock),
              byId);
      Site site =
          new Site(
              frame,
              spec.resultType(),
              new RowReader(holdings.reserve(scratch)),
              evaluator,
              deciders,
              siteCounts);
      lifetimes.watch(site, holdings);
      return site;
    } catch (Throwable thrown) {
      kernel.unpin();
      throw thrown;
    }
  }

  private Evaluator evaluator(SiteOrder order, Kernel<?> kernel, boolean exact, Holdings holdings) {
    KernelSpec<?> spec = order.request().spec();
    Options options = order.options();
    Frame frame = order.caller().frame();
    if (spec instanceof VaryingSpec varying) {
      VaryingEvaluator evaluator =
          new VaryingEvaluator(
              varying,
              frame,
              options.adapts(),
              varyingPatterns,
              new CachedRowKernels(kernels, options),
              () -> holdings.reserve(scratch));
      holdings.atUnpinning(evaluator::giveBack);
      return evaluator;
    }
    Evaluator own = Evaluator.of(spec, kernel, frame, holdings.reserve(scratch));
    SharingKey key = exact ? SharingKey.of(spec, order.request().subject()) : null;
    return key == null
        ? own
        : new SharingEvaluator(spec, own, () -> sharedRow(key, options), frame, order.counts());
  }

  private @Nullable SharedRow sharedRow(SharingKey key, Options options) {
    return lifetimes.sharedRow(
        key,
        unused -> new SharedRow(key, whole -> pinShared(whole, options), new Reservation(scratch)));
  }

  private @Nullable Pin<Kernel<?>> pinShared(KernelSpec<?> whole, Options options) {
    Candidate candidate = kernels.judgeUnreported(whole);
    return candidate.info.isExact() ? kernels.pin(candidate, options) : null;
  }
}
