package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.alarm.ClusterAlarm;
import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.recording.BothEvents;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Recorder;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Environment;
import dev.bellows.agent.internal.runtime.Faults;
import dev.bellows.agent.internal.runtime.LoggedFaults;
import dev.bellows.agent.internal.runtime.Oracle;
import dev.bellows.agent.internal.settings.Proofreader;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.agent.internal.table.Tally;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What {@code premain} does. Until Spark is found, it uses no lambda and no string concatenation,
 * whose first use would cost a JVM without Spark more than all the rest.
 */
public final class Startup {
  private static final String SPARK_SQL = "org/apache/spark/sql/catalyst/expressions/RLike.class";
  private static final String KNOWN_RELEASES = "(3\\.[45]|4\\.[0-3])(\\D.*)?";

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
    install(instrumentation, KernelSpec::judge);
    if (options != null && !options.isEmpty()) {
      SparkLog.warn(
          "Bellows ignores the text after its jar's name. Give settings as -Dbellows.NAME=VALUE.");
    }
  }

  /** Builds the JVM's runtime around an oracle, and has Spark's classes call it. */
  public static void install(Instrumentation instrumentation, Oracle oracle) throws IOException {
    Map<String, String> properties = Settings.systemProperties();
    long memory = Share.totalForThisJvm();
    String path = properties.getOrDefault(Setting.RECORD.key(""), "");
    Recorder recorder = hasJfr() ? new Recorder(path, memory) : null;
    Tally tally = new Tally(Share.TABLE.of(memory));
    Events events = recorder == null ? tally : new BothEvents(recorder.events(), tally);
    Warnings warnings = new Warnings(SparkLog::warn);
    Faults faults = new LoggedFaults(warnings);
    ClusterAlarm alarm = new ClusterAlarm(warnings);
    AgentRuntime runtime =
        new AgentRuntime(
            new Environment(oracle, memory, System::nanoTime, events, warnings, faults, alarm));

    Hooks.install(runtime, new Application(runtime, tally, alarm, recorder));
    Transformer transformer = new Transformer(Patches.byClassName(sparkVersion()), faults);
    instrumentation.addTransformer(transformer);
    // The plugin starts the agent after the class whose loading would set this off.
    if (LateStart.isAttached()) {
      transformer.warmUpInBackground();
    }
    new Proofreader().faults(Setting.PROPERTY_PREFIX, properties).forEach(warnings::warnOnce);
    if (recorder != null) {
      recorder.start(runtime::report);
    }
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
