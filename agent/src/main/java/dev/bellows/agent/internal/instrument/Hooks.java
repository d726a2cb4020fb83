package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.codegen.GeneratedClass;
import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.interpreted.InterpretedGuard;
import dev.bellows.agent.internal.interpreted.ThreadGuards;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/**
 * What Spark's instrumented classes and its generated code call. It only finds the {@link Agent}:
 * the JVM's, or that of a canary which this thread is running.
 */
public final class Hooks {
  /** The state of an interpreted expression that has no guard. */
  public static final Object UNGUARDED = new Object();

  /** Generated code finds this by name: see {@link GeneratedClass}. It returns a site or null. */
  public static final Function<Object[], @Nullable Object> SITE_OPENER = Hooks::openSite;

  private static final ThreadLocal<@Nullable Agent> SANDBOXED = new ThreadLocal<>();

  /** Null in a JVM that has the jar on its class path, and not as an agent. */
  private static volatile @Nullable Agent installed;

  private static volatile @Nullable Application application;

  private Hooks() {}

  static boolean isInstalled() {
    return installed != null;
  }

  public static Application application() {
    return requireNonNull(application);
  }

  static void install(AgentRuntime runtime, Application ofThisJvm) {
    application = ofThisJvm;
    installed = new Agent(runtime);
  }

  public static Agent agent() {
    Agent sandboxed = SANDBOXED.get();
    return sandboxed != null ? sandboxed : requireNonNull(installed);
  }

  /** An interpreted expression's next state, given that it is not {@link #UNGUARDED}. */
  public static Object prepare(Object expression, @Nullable Object state) {
    return state instanceof ThreadGuards guards && guards.ofCurrentThread() != null
        ? guards
        : Objects.requireNonNullElse(
            agent().guardsFor(expression, (ThreadGuards) state), UNGUARDED);
  }

  /**
   * Evaluates an interpreted expression, in a state that {@link #prepare} returned to this thread.
   * The other arguments are those of {@code nullSafeEval}, or the row of {@code eval}.
   */
  public static @Nullable Object evaluate(
      Object state,
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable Object fourth) {
    Interpretation guard = requireNonNull(((ThreadGuards) state).ofCurrentThread());
    return first == null || first instanceof InternalRow
        ? guard.evaluateRow((InternalRow) first)
        : ((InterpretedGuard) guard).evaluateArguments(first, second, third, fourth);
  }

  private static @Nullable Object openSite(Object[] opening) {
    return installed == null ? null : agent().open(opening);
  }

  static boolean runSandboxed(AgentRuntime runtime, BooleanSupplier test) {
    SANDBOXED.set(new Agent(runtime));
    try {
      return test.getAsBoolean();
    } finally {
      SANDBOXED.remove();
    }
  }
}
