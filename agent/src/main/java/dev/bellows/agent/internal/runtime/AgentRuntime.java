package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.BoundedCache;
import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.counts.ExpressionCounts;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.runtime.site.ExpressionState;
import dev.bellows.agent.internal.runtime.site.FirstRows;
import dev.bellows.agent.internal.runtime.site.JavaProbe;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.runtime.site.MemoBackoff;
import dev.bellows.agent.internal.runtime.site.Retirements;
import dev.bellows.agent.internal.runtime.site.Router;
import dev.bellows.agent.internal.runtime.site.Site;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.SqlFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Owns the agent's state in a JVM: caches, counts, budgets, retirements and the clock. It judges
 * specs for the planner, and opens sites for guards.
 */
public final class AgentRuntime {
  private static final int BYTES_PER_EXPRESSION = 900;
  private static final String NO_ROOM =
      "Bellows leaves some expressions to Spark, because the kernels in use fill its share of the heap. A larger heap has room for more.";

  private record ExpressionKey(KernelSpec<?> spec, String text, boolean shadow) {}

  private final Environment environment;
  private final JvmCounts counts;
  private final KernelCache kernels;
  private final Retirements retirements;
  private final SiteAssembly sites;

  /** An expression that is evicted starts afresh. */
  private final BoundedCache<ExpressionKey, ExpressionState> expressions;

  public AgentRuntime(Environment environment) {
    this.environment = environment;
    counts = new JvmCounts(environment.events(), environment.bytesFor(Share.COUNTS));
    kernels = new KernelCache(environment, counts);
    retirements =
        new Retirements(
            environment.events(), environment.warnings(), environment.faults()::turnOffAgent);
    sites = new SiteAssembly(environment, kernels);
    expressions =
        new BoundedCache<>(
            environment.bytesFor(Share.ROUTERS),
            key -> BYTES_PER_EXPRESSION + key.spec().weight() + key.text().length());
  }

  public Environment environment() {
    return environment;
  }

  public Faults faults() {
    return environment.faults();
  }

  public JvmCounts counts() {
    return counts;
  }

  /** The oracle's verdict on a spec. It builds nothing. */
  public KernelInfo judge(KernelSpec<?> spec) {
    return kernels.judge(spec).info;
  }

  /**
   * The engine of an admitted spec's kernel, or null while that is not built.
   *
   * @param builds whether to build it for the sake of the answer
   */
  public @Nullable String engineOf(KernelSpec<?> spec, Options options, boolean builds) {
    Candidate candidate = kernels.judge(spec);
    Pin<?> pin = builds && candidate.engine == null ? kernels.pin(candidate, options) : null;
    if (pin != null) {
      pin.unpin();
    }
    return candidate.engine;
  }

  /** Emits the events that have gathered since the last call. */
  public void report() {
    kernels.reportHeldVerdicts();
    counts.report();
  }

  /** Whether a call may stand in a list of conditions. */
  public boolean admitsInList(Condition.Call call) {
    return kernels.admitsInList(call);
  }

  /**
   * Gives a guard its site, or null where this JVM's settings or oracle leave the expression to
   * Spark. It throws nothing.
   */
  public @Nullable LazySite open(Request request, Caller caller) {
    KernelSpec<?> spec = request.spec();
    String function = spec.function().name();
    try {
      Options options = request.settings().optionsFor(function);
      if (isOff(request)) {
        return null;
      }
      Candidate candidate = kernels.judge(spec);
      KernelInfo info = candidate.info;
      if (!info.isAdmitted(options)) {
        return null;
      }
      ExpressionState expression =
          expressions.get(
              new ExpressionKey(spec, request.expression(), options.shadow()),
              key -> newExpression(key, info));
      SiteOrder order =
          new SiteOrder(request, options, caller, expression, expression.counts().newCounts());
      LazySite site =
          new LazySite(
              caller.frame(),
              candidate.demand,
              info.safeStockLength(),
              order.counts(),
              () -> openNow(order, candidate));
      // The opt-in to an Incompatible kernel must not give two answers to equal rows.
      boolean waits =
          options.waitsForRows() && info.isExact() && !kernels.isDue(candidate, options);
      // A site that finds no room stays, to count the rows that Spark answers.
      if (!waits
          && site.open() == null
          && (isOff(request)
              || !caller.canary().getAsBoolean()
              || !candidate.info.isAdmitted(options))) {
        return null;
      }
      SiteLifetimes.whenGone(site, counts.follow(order.counts(), expression.counts()));
      return site;
    } catch (Throwable thrown) {
      faults().broke(function, "a site did not open", thrown);
      return null;
    }
  }

  /** The bytes that sites hold for scratch and memos. */
  long bytesHeldBySites() {
    return sites.bytesHeld();
  }

  private @Nullable Site openNow(SiteOrder order, Candidate candidate) {
    try {
      if (!order.caller().canary().getAsBoolean()) {
        return null;
      }
      Pin<Kernel<?>> kernel = kernels.pin(candidate, order.options());
      if (kernel != null) {
        return sites.assemble(order, kernel, candidate.info.isExact());
      } else if (candidate.info.isAdmitted(order.options())) {
        order.expression().router().noteLackOfRoom();
        environment.warnings().warnOnce(NO_ROOM);
      }
    } catch (Throwable thrown) {
      faults().broke(candidate.spec.function().name(), "a site did not open", thrown);
    }
    return null;
  }

  /** A list may hold calls of two functions, and runs only if both may. */
  private boolean isOff(Request request) {
    Stream<SqlFunction> functions =
        request.spec() instanceof ConditionsSpec list
            ? list.calls().stream().map(ConditionsSpec::functionOf).distinct()
            : Stream.of(request.spec().function());
    return functions
        .map(SqlFunction::name)
        .anyMatch(
            function ->
                request.settings().optionsFor(function).disabledBy() != null
                    || faults().isOff(function));
  }

  private ExpressionState newExpression(ExpressionKey key, KernelInfo info) {
    Label label = Label.of(key.spec());
    int safeLength = info.longestSample();
    return new ExpressionState(
        new Router(
            label,
            safeLength,
            info.isExact() ? JavaProbe.of(key.spec()) : null,
            retirements,
            environment.events(),
            environment.clock()),
        new FirstRows(),
        new MemoBackoff(),
        new ExpressionCounts(key.spec(), key.text(), key.shadow()),
        safeLength);
  }
}
