package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.canary.Canaries;
import dev.bellows.agent.internal.cluster.Cluster;
import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Recorder;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.kernel.Environment;
import dev.bellows.agent.internal.runtime.kernel.Oracle;
import dev.bellows.agent.internal.settings.Proofreader;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.agent.internal.spark.Daemons;
import dev.bellows.kernels.internal.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What {@code premain} does. Until Spark is found, it uses no lambda and no string concatenation,
 * whose first use would cost a JVM without Spark more than all the rest.
 */
public final class Startup {
  private static final String SPARK_SQL = "org/apache/spark/sql/catalyst/expressions/RLike.class";
  private static final String KNOWN_RELEASES = "(3\\.[45]|4\\.[0-3])(\\D.*)?";

  private static final int IDLE_SECONDS = 10;

  private static volatile boolean hasRun;

  private Startup() {}

  public static void start(@Nullable String options, Instrumentation instrumentation)
      throws IOException {
    hasRun = true;
    String obstacle = obstacle();
    if (obstacle != null) {
      System.err.println("Bellows is off: ".concat(obstacle));
      return;
    }
    SparkLog.info(greeting(sparkVersion()));
    install(instrumentation, Spec::judge);
    if (options != null && !options.isEmpty()) {
      SparkLog.warn(
          "Bellows ignores the text after its jar's name. Give settings as -Dbellows.NAME=VALUE.");
    }
  }

  /** Builds the JVM's runtime around an oracle, and has Spark's classes call it. */
  public static void install(Instrumentation instrumentation, Oracle oracle) throws IOException {
    Map<String, String> properties = Settings.systemProperties();
    long memory = MemoryPart.totalForThisJvm();
    String path = properties.getOrDefault(Setting.RECORD.key(""), "");
    Recorder recorder = hasJfr() ? new Recorder(path, memory) : null;
    Warnings warnings = new Warnings(SparkLog::warn);
    Faults faults = new Faults(warnings, thrown -> {});
    Cluster cluster = new Cluster(warnings);
    AgentRuntime runtime =
        new AgentRuntime(
            new Environment(
                oracle,
                new Canaries(oracle, faults, Hooks::runSandboxed),
                builderThread(),
                memory,
                System::nanoTime,
                recorder == null ? Events.NONE : recorder.events(),
                faults,
                cluster));
    Hooks.install(runtime, new Application(runtime, cluster, recorder));
    Transformer transformer = new Transformer(Patches.byClassName(sparkVersion()), faults);
    transformer.doWithoutMissingClasses();
    instrumentation.addTransformer(transformer);
    Proofreader.faults(Setting.PROPERTY_PREFIX, properties).forEach(warnings::warnOnce);
    if (recorder != null) {
      recorder.start(runtime::report);
    }
  }

  /** The one thread for canaries and builds. It starts with the first, and ends when it is idle. */
  private static Executor builderThread() {
    return new ThreadPoolExecutor(
        0,
        1,
        IDLE_SECONDS,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> Daemons.newThread("bellows-builder", work));
  }

  static boolean hasRun() {
    return hasRun;
  }

  /** What keeps the agent from this JVM's Spark, if anything does. */
  static @Nullable String obstacle() throws IOException {
    if (ClassLoader.getSystemResource(SPARK_SQL) == null) {
      return "Spark SQL is not on this JVM's class path";
    }
    String spark = sparkVersion();
    return spark.matches(KNOWN_RELEASES) ? null : "it knows Spark 3.4 to 4.3, and this is " + spark;
  }

  private static boolean hasJfr() {
    return ModuleLayer.boot().findModule("jdk.jfr").isPresent();
  }

  private static String greeting(String spark) {
    boolean idle = new Settings(Map.of(), Map.of()).optionsFor("").disabledBy() != null;
    return "Bellows "
        + Version.CURRENT
        + (idle ? " is idle, as bellows.enabled is false, on Spark " : " is on for Spark ")
        + spark
        + (hasJfr() ? "" : ", without events: this JVM lacks the module jdk.jfr");
  }

  static String sparkVersion() throws IOException {
    Properties info = new Properties();
    try (InputStream in = ClassLoader.getSystemResourceAsStream("spark-version-info.properties")) {
      if (in != null) {
        info.load(in);
      }
    }
    return info.getProperty("version", "an unknown release");
  }
}
