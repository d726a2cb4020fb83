package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.site.Alarm;
import dev.bellows.agent.internal.runtime.site.KernelName;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A runtime whose clock, budget and kernels a test sets, and whose events and warnings it reads.
 */
public final class TestRuntime implements Events, Alarm {
  /** The longest row that may be sampled, for a kernel made by {@link #running}. */
  public static final int SAFE_LENGTH = 100;

  public final List<String> warnings = new CopyOnWriteArrayList<>();
  public final List<String> events = new CopyOnWriteArrayList<>();
  public final List<Savings> savings = new CopyOnWriteArrayList<>();
  public final AgentRuntime runtime;
  public long now;

  /** The stage that rows belong to, and those that a mismatch has cancelled. */
  public int stage;

  public final Set<Integer> cancelled = new TreeSet<>();
  public boolean otherJvmsHaveUncheckedRows;

  /** What each reading of the clock adds to it. */
  public LongSupplier tick = () -> 0;

  /** A worker as a lambda. */
  public interface RowFunction {
    int run(byte[] bytes, int from, int to);
  }

  public TestRuntime(Oracle oracle, long memoryBytes) {
    Warnings log = new Warnings(warnings::add);
    LongSupplier clock = () -> now += tick.getAsLong();
    runtime =
        new AgentRuntime(
            new Environment(oracle, memoryBytes, clock, this, log, new LoggedFaults(log), this));
  }

  public static TestRuntime withRealKernels() {
    return new TestRuntime(KernelSpec::judge, 1 << 26);
  }

  /** Gives every spec a kernel that runs the function, and weighs 1,000 bytes. */
  public static Oracle running(RowFunction function) {
    Worker worker =
        new Worker() {
          @Override
          public int run(byte[] bytes, int from, int to) {
            return function.run(bytes, from, to);
          }
        };
    return spec ->
        Verdict.compatible(
            new Blueprint<>(
                SAFE_LENGTH, simd -> new Kernel<>(scratch -> worker, "test", "none", "", 1000)));
  }

  /** Opens a site whose answers are ints, without waiting for rows. */
  public LazySite open(String pattern, Frame frame, Map<String, String> settings) {
    LazySite site = openLazily(new InstrSpec(pattern, 0), frame, settings, () -> true);
    return site == null || site.open() == null ? null : site;
  }

  public LazySite openLazily(
      KernelSpec<?> spec, Frame frame, Map<String, String> settings, BooleanSupplier canary) {
    Request request =
        new Request(
            spec,
            "f(" + spec.pattern() + ")",
            "s",
            "",
            new Settings(settings, Map.of()),
            new Author(Author.NO_SESSION, Redaction.NONE),
            1);
    return runtime.open(request, new Caller(frame, true, null, canary));
  }

  public JvmCounts.Snapshot counts() {
    return runtime.counts().snapshot();
  }

  public long bytesHeldBySites() {
    return runtime.bytesHeldBySites();
  }

  @Override
  public Work currentWork() {
    return new Work(0, stage, null);
  }

  @Override
  public boolean raise(KernelName kernel, Exposure here) {
    here.atRisk().forEach(atRisk -> cancelled.add(atRisk.stage()));
    return here.hasUncheckedRows() || otherJvmsHaveUncheckedRows;
  }

  @Override
  public void verdict(Label label, SupportLevel level, String engine, String prefilter) {
    events.add("verdict " + label.pattern() + " " + level.label() + " " + engine);
  }

  @Override
  public void savings(Savings counts) {
    savings.add(counts);
  }

  @Override
  public void reroute(Label label, String fromRoute, String toRoute, String reason) {
    events.add("reroute " + label.pattern() + " to " + toRoute + ": " + reason);
  }

  @Override
  public void mismatch(Label label, int rowLength, String cause) {
    events.add("mismatch " + label.pattern() + " " + rowLength + " " + cause);
  }
}
