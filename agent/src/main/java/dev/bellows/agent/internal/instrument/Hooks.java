package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.codegen.GeneratedClass;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What advice and generated code call. It only finds the {@link Agent}: the JVM's, or that of a
 * canary which this thread is running.
 */
public final class Hooks {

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

  static Application application() {
    return requireNonNull(application);
  }

  static void install(AgentRuntime runtime, Application ofThisJvm) {
    application = ofThisJvm;
    installed = new Agent(runtime);
  }

  static Agent agent() {
    Agent sandboxed = SANDBOXED.get();
    return sandboxed != null ? sandboxed : requireNonNull(installed);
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
