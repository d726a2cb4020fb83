package dev.bellows.agent.internal.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.fault.Alarm;
import dev.bellows.agent.internal.runtime.fault.Exposure;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.agent.internal.runtime.kernel.Environment;
import dev.bellows.agent.internal.runtime.kernel.Oracle;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.apache.spark.TaskContext$;
import org.apache.spark.TaskContextImpl;
import org.apache.spark.unsafe.Platform;
import scala.Option;

/**
 * A runtime whose clock, budget and kernels a test sets, and whose events and warnings it reads.
 */
public final class TestRuntime implements Events, Alarm {
  /** The longest row that may be sampled, for a kernel made by {@link #running}. */
  public static final int SAFE_LENGTH = 100;

  public final List<String> warnings = new CopyOnWriteArrayList<>();
  public final List<String> events = new CopyOnWriteArrayList<>();
  public final List<Map.Entry<String, Totals>> savings = new CopyOnWriteArrayList<>();
  public final AgentRuntime runtime;
  public long now;

  /** The stages that a mismatch has cancelled. */
  public final Set<Integer> cancelled = new TreeSet<>();

  public boolean otherJvmsHaveUncheckedRows;

  /** What each reading of the clock adds to it. */
  public LongSupplier tick = () -> 0;

  public Executor background = Runnable::run;
  public BooleanSupplier canaryTest = () -> true;

  /** A worker as a lambda. */
  public interface RowFunction {
    int run(byte[] bytes, int from, int to);
  }

  public TestRuntime(Oracle oracle, long memoryBytes) {
    Faults faults = new Faults(new Warnings(warnings::add), thrown -> {});
    Canary canary = new Canary("test", faults, () -> canaryTest.getAsBoolean());
    runtime =
        new AgentRuntime(
            new Environment(
                oracle,
                (binding, generated, varying) -> canary,
                work -> background.execute(work),
                memoryBytes,
                () -> now += tick.getAsLong(),
                this,
                faults,
                this));
  }

  public static TestRuntime withRealKernels() {
    return new TestRuntime(Spec::judge, 1 << 26);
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

  /** Does some work in a task of Spark's, and ends the task. */
  public static void inTask(int stage, Runnable work) {
    TaskContextImpl task = TaskContext$.MODULE$.empty();
    try {
      PrivateMembers.field(task, "stageId").set(task, stage);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
    TaskContext$.MODULE$.setTaskContext(task);
    try {
      work.run();
    } finally {
      task.markTaskCompleted(Option.empty());
      TaskContext$.MODULE$.unset();
    }
  }

  /** Opens a site whose answers are ints. */
  public Site open(String pattern, Frame frame, Map<String, String> settings) {
    return open(new InstrSpec(pattern, 0), frame, settings);
  }

  public Site open(Spec spec, Frame frame, Map<String, String> settings) {
    return runtime.open(request(spec, settings), frame, null);
  }

  public static Request request(Spec spec, Map<String, String> settings) {
    return new Request(
        spec,
        "f(" + spec.pattern() + ")",
        "s",
        "",
        new Settings(settings, Map.of()),
        new Author(Author.NO_SESSION, Redaction.NONE),
        1,
        false);
  }

  /** Passes a row to a site as a guard does, and returns its answer. The status is in the frame. */
  public static Object ask(Site site, Frame frame, String row) {
    byte[] bytes = row.getBytes(UTF_8);
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    frame.slots[Frame.FIRST_LENGTH] = bytes.length;
    return site.boxed(site.apply(bytes));
  }

  public Totals counts() {
    return runtime.ledger().total();
  }

  public long bytesHeldBySites() {
    return runtime.scratch.taken() + runtime.memos.taken();
  }

  @Override
  public boolean raise(Exposure here) {
    here.atRisk().forEach(atRisk -> cancelled.add(atRisk.stage()));
    return here.hasUncheckedRows() || otherJvmsHaveUncheckedRows;
  }

  @Override
  public void verdict(Label label, SupportLevel level, String engine, String prefilter) {
    events.add("verdict " + label.pattern() + " " + level.label() + " " + engine);
  }

  @Override
  public void savings(Label label, String expression, Totals totals) {
    savings.add(Map.entry(expression, totals));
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
