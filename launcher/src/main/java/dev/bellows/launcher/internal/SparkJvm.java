package dev.bellows.launcher.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Starts a main class on a Spark release with the flags that spark-submit would pass.
 *
 * <p>The master is {@code local[2]} and everything binds to loopback, so the job needs no more than
 * {@code SparkSession.builder().getOrCreate()}. Of two flags that set one thing, the later wins.
 */
public final class SparkJvm {
  private static final List<String> OPENED_PACKAGES =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.lang.reflect",
          "java.io",
          "java.net",
          "java.nio",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "jdk.internal.ref",
          "sun.nio.ch",
          "sun.nio.cs",
          "sun.util.calendar");
  private static final List<String> DEFAULTS =
      List.of(
          "-Xmx1g",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Djdk.reflect.useDirectMethodHandle=false",
          "-Dio.netty.tryReflectionSetAccessible=true",
          "-Dspark.master=local[2]",
          "-Dspark.app.name=bellows",
          "-Dspark.ui.enabled=false",
          "-Dspark.driver.host=127.0.0.1",
          "-Dspark.driver.bindAddress=127.0.0.1",
          "-Dspark.sql.shuffle.partitions=2");

  /** Flags that shorten a brief run by a third. Without C2, kernels do without the Vector API. */
  public static final List<String> QUICK_START =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          // Otherwise most full collections leave some garbage, which tests would count as kept.
          "-XX:MarkSweepAlwaysCompactCount=1",
          // Without C2 the code cache shrinks to 48 MB, which a hundred queries fill.
          "-XX:ReservedCodeCacheSize=240m",
          // Loading Spark's classes would otherwise set off four full collections.
          "-XX:MetaspaceSize=256m");

  /** The flag that has Spark load the agent, from a jar on the class path. */
  public static final String PLUGIN = "-Dspark.plugins=dev.bellows.BellowsPlugin";

  private final SparkHome spark;
  private final List<String> flags = new ArrayList<>(DEFAULTS);
  private final Set<String> classPath = new LinkedHashSet<>();
  private final List<Path> libraries = new ArrayList<>();
  private String java = Project.java();

  private SparkJvm(SparkHome spark) {
    this.spark = spark;
    OPENED_PACKAGES.forEach(name -> flags.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    if (spark.major() >= 4) {
      flags.add("--add-modules=jdk.incubator.vector");
    }
  }

  public static SparkJvm on(SparkHome spark) {
    return new SparkJvm(spark);
  }

  /** Has kernels built for the first row, so that a few rows test them. */
  public SparkJvm eager() {
    return flags("-Dbellows.sample=4096");
  }

  public SparkJvm withAgent() {
    return flags("-javaagent:" + Project.agentJar());
  }

  /** For a local master: the plugin loads the agent, from the jar on the class path. */
  public SparkJvm withPlugin() {
    return classPath(Project.agentJar()).flags(PLUGIN);
  }

  /** Runs another java command than {@link Project#java}. */
  public SparkJvm java(Path command) {
    java = command.toString();
    return this;
  }

  /** Adds Apache DataFusion Comet, given its jar for this Spark release. */
  public SparkJvm withComet(Path jar) {
    return classPath(jar)
        .flags(
            "-Dspark.plugins=org.apache.spark.CometPlugin",
            "-Dspark.shuffle.manager=org.apache.spark.sql.comet.execution.shuffle.CometShuffleManager",
            "-Dspark.memory.offHeap.enabled=true",
            "-Dspark.memory.offHeap.size=1g");
  }

  /** Runs one task at a time, in a heap of 2 GB. */
  public SparkJvm forTiming() {
    return flags("-Xmx2g", "-Dspark.master=local[1]");
  }

  /** Has the agent write {@link Outcome#recording()}. */
  public SparkJvm recording() {
    return flags("-Dbellows.record=" + Outcome.RECORDING);
  }

  /** Has Spark write its event logs into the folder. */
  public SparkJvm eventLogs(Path folder) {
    return flags("-Dspark.eventLog.enabled=true", "-Dspark.eventLog.dir=" + folder.toUri());
  }

  /** Adds {@link #QUICK_START}. */
  public SparkJvm quickStart() {
    flags.addAll(QUICK_START);
    return this;
  }

  /** Adds JVM flags. A Spark setting is a flag too: {@code -Dspark.sql.ansi.enabled=true}. */
  public SparkJvm flags(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Adds a jar or a folder of classes, ahead of Spark's jars. */
  public SparkJvm classPath(Path entry) {
    classPath.add(entry.toString());
    return this;
  }

  /** Adds {@code group:artifact:version} and its dependencies, behind Spark's jars. */
  public SparkJvm library(String coordinates) {
    libraries.add(MavenJars.ofLibrary(coordinates));
    return this;
  }

  /** Runs the job to its end, and throws unless it succeeds. */
  public Outcome run(Class<?> job, String... arguments) {
    return start(job, arguments).await().succeeded();
  }

  /** Starts the job in a new working folder. */
  public Child start(Class<?> job, String... arguments) {
    classPath(Project.origin(job));
    classPath(Project.origin(Project.class));
    Path folder = Project.newRunFolder(job.getSimpleName() + "-" + spark.version());
    return start(folder, job.getName(), List.of(arguments));
  }

  /** Starts any main class of the class path, such as Spark's own SparkSubmit. */
  public Child start(Path folder, String mainClass, List<String> arguments) {
    Path home = spark.folder();
    Path conf = Project.root().resolve("launcher/spark/conf");
    List<String> entries = new ArrayList<>(classPath);
    entries.addAll(List.of(conf.toString(), jarsOf(home)));
    libraries.forEach(library -> entries.add(jarsOf(library)));

    List<String> command = new ArrayList<>(List.of(java));
    command.addAll(flags);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, entries), mainClass));
    command.addAll(arguments);
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME", Path.of(java).resolve("../..").normalize().toString(),
            "SPARK_HOME", home.toString(),
            "SPARK_CONF_DIR", conf.toString(),
            "SPARK_SCALA_VERSION", spark.scala(),
            "SPARK_LOCAL_IP", "127.0.0.1",
            "SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    return Child.start(command, environment, folder);
  }

  private static String jarsOf(Path folder) {
    return folder.resolve("jars") + File.separator + "*";
  }
}
