package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.BoundedCache;
import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.counts.ExpressionCounts;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.runtime.site.Alarm;
import dev.bellows.agent.internal.runtime.site.ExpressionState;
import dev.bellows.agent.internal.runtime.site.FirstRows;
import dev.bellows.agent.internal.runtime.site.JavaProbe;
import dev.bellows.agent.internal.runtime.site.KernelName;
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
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Owns the agent's state in a JVM: caches, counts, budgets, retirements and the clock. It judges
 * specs for the planner, and opens sites for guards.
 */
public final class AgentRuntime {
  private static final int BYTES_PER_EXPRESSION = 900;
  private static final String NO_SITE = "a site did not open";
  private static final String NO_ROOM =
      "Bellows leaves some expressions to Spark, because the kernels in use fill its share of the heap. A larger heap has room for more.";

  private record ExpressionKey(KernelSpec<?> spec, String text, Author author, boolean shadow) {}

  private final Environment environment;
  private final JvmCounts counts;
  private final KernelCache kernels;
  private final Retirements retirements;
  private final SiteAssembly sites;
  private final RecentRequests recentRequests = new RecentRequests();

  /** An expression that is evicted starts afresh. */
  private final BoundedCache<ExpressionKey, ExpressionState> expressions;

  public AgentRuntime(Environment environment) {
    this.environment = environment;
    counts = new JvmCounts(environment.events(), environment.bytesFor(Share.COUNTS));
    kernels = new KernelCache(environment, counts);
    retirements =
        new Retirements(
            environment.events(),
            environment.warnings(),
            environment.alarm(),
            environment.faults()::turnOffAgent);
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
  public KernelInfo judge(KernelSpec<?> spec, Redaction redaction) {
    return kernels.judge(spec, redaction).info;
  }

  /**
   * The engine of an admitted spec's kernel, or null while that is not built.
   *
   * @param builds whether to build it for the sake of the answer
   */
  public @Nullable String engineOf(
      KernelSpec<?> spec, Redaction redaction, Options options, boolean builds) {
    Candidate candidate = kernels.judge(spec, redaction);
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

  /** Retires a kernel that another JVM has found wrong, and says what it has done in this one. */
  public Alarm.Exposure condemn(KernelName kernel) {
    return retirements.trustIn(kernel).condemn();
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
    AdmittedRequest admitted = admit(request);
    return admitted == null ? null : open(admitted, caller);
  }

  /** The same for a request that is packed and {@linkplain Request#isUnderstood understood}. */
  public @Nullable LazySite openPacked(Object[] packed, Function<Request, Caller> callerOf) {
    long id = Request.idOf(packed);
    AdmittedRequest admitted = recentRequests.find(id);
    if (admitted == null) {
      admitted = admit(Request.unpack(packed));
      if (admitted == null) {
        return null;
      }
      recentRequests.keep(id, admitted);
    }
    return open(admitted, callerOf.apply(admitted.request()));
  }

  /** The bytes that sites hold for scratch and memos. */
  long bytesHeldBySites() {
    return sites.bytesHeld();
  }

  private @Nullable AdmittedRequest admit(Request request) {
    KernelSpec<?> spec = request.spec();
    try {
      List<String> functions = functionsOf(spec);
      if (isAnyOff(functions)
          || functions.stream()
              .anyMatch(function -> request.settings().optionsFor(function).disabledBy() != null)) {
        return null;
      }
      Options options = request.settings().optionsFor(spec.function().name());
      // Without the driver, a retried task could hide a mismatch.
      if (options.failsOnMismatch() && !environment.alarm().reachesTheDriver()) {
        return null;
      }
      Candidate candidate = kernels.judge(spec, request.author().redaction());
      KernelInfo info = candidate.info;
      if (!info.isAdmitted(options)) {
        return null;
      }
      ExpressionState expression =
          expressions.get(
              new ExpressionKey(spec, request.expression(), request.author(), options.shadow()),
              key -> newExpression(key, info));
      return new AdmittedRequest(request, options, functions, candidate, expression);
    } catch (Throwable thrown) {
      faults().broke(spec.function().name(), NO_SITE, thrown);
      return null;
    }
  }

  private @Nullable LazySite open(AdmittedRequest admitted, Caller caller) {
    Candidate candidate = admitted.candidate();
    Options options = admitted.options();
    ExpressionState expression = admitted.expression();
    try {
      KernelInfo info = candidate.info;
      if (!isStillAdmitted(admitted)) {
        return null;
      }
      SiteOrder order =
          new SiteOrder(
              admitted.request(), options, caller, expression, expression.counts().newCounts());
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
          && !(isStillAdmitted(admitted) && caller.canary().getAsBoolean())) {
        return null;
      }
      SiteLifetimes.whenGone(site, counts.follow(order.counts(), expression.counts()));
      return site;
    } catch (Throwable thrown) {
      faults().broke(candidate.spec.function().name(), NO_SITE, thrown);
      return null;
    }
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
      faults().broke(candidate.spec.function().name(), NO_SITE, thrown);
    }
    return null;
  }

  /** A fault may have turned a function off since, or its kernel may have failed to build. */
  private boolean isStillAdmitted(AdmittedRequest admitted) {
    return !isAnyOff(admitted.functions())
        && admitted.candidate().info.isAdmitted(admitted.options());
  }

  private boolean isAnyOff(List<String> functions) {
    for (String function : functions) {
      if (faults().isOff(function)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> functionsOf(KernelSpec<?> spec) {
    return spec instanceof ConditionsSpec list
        ? list.calls().stream()
            .map(call -> ConditionsSpec.functionOf(call).name())
            .distinct()
            .toList()
        : List.of(spec.function().name());
  }

  private ExpressionState newExpression(ExpressionKey key, KernelInfo info) {
    Label label = Label.of(key.spec(), key.author().redaction());
    int safeLength = info.longestSample();
    return new ExpressionState(
        new Router(
            label,
            safeLength,
            info.isExact() ? JavaProbe.of(key.spec()) : null,
            retirements.trustIn(
                new KernelName(
                    functionsOf(key.spec()),
                    Label.of(key.spec(), Redaction.NONE).pattern(),
                    info.isExact())),
            environment.events(),
            environment.clock()),
        new FirstRows(),
        new MemoBackoff(),
        new ExpressionCounts(key.spec(), key.text(), key.author(), key.shadow()),
        safeLength);
  }
}
