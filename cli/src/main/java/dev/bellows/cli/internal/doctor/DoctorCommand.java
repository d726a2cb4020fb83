package dev.bellows.cli.internal.doctor;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.CommonOptions;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.cli.internal.io.Subcommand;
import dev.bellows.cli.internal.io.Terminal;
import dev.bellows.cli.internal.spark.SparkInstallation;
import dev.bellows.text.internal.Table;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code doctor [SPARK...]}. */
@Command(
    name = "doctor",
    description =
        "Runs a self-test on your Spark with this JDK, and prints the flags to use there.",
    footer =
        """

        Run it with the java that your jobs use. The folder of the pyspark package is
        a Spark home too, and SPARK_DIST_CLASSPATH is added to the class path.

        The self-test starts Spark in local mode on loopback, in a JVM of its own,
        with the flags that it then prints. It evaluates each function with Bellows
        off, in generated code and in interpreted code. Some rows are malformed, so
        ANSI mode is off. A function passes if the three answers are equal and its
        kernel took rows. After a failure, the log is kept.

        The plugin's settings are printed too, but not tested. A --conf replaces the
        value in spark-defaults.conf, so the printed values keep what is set there.

        JSON has spark, jdk, passed, failure, log, checks (function, sameAnswers,
        kernelRows), jvmFlags, sparkConf and, for the plugin, pluginConf.\
        """)
public final class DoctorCommand extends Subcommand {
  private static final String JDK = System.getProperty("java.version");

  @Parameters(
      paramLabel = "SPARK",
      description = "A Spark home, a folder of Spark's jars or a class path (SPARK_HOME).")
  private List<String> places = new ArrayList<>();

  public DoctorCommand(Terminal terminal, CommonOptions options) {
    super(terminal, options);
  }

  @Override
  public Integer call() throws BadFileException, InterruptedException, URISyntaxException {
    Path jar = Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
    Flags flags = new Flags(SparkInstallation.at(places()), jar);
    terminal.tell("testing Spark " + flags.spark().version() + " on JDK " + JDK + " ...");
    Diagnosis diagnosis;
    try {
      diagnosis = Examination.run(flags);
    } catch (IOException e) {
      throw new BadFileException(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
    if (options.json()) {
      terminal.print(json(flags, diagnosis));
    } else {
      terminal.print(text(flags, diagnosis));
    }
    return diagnosis.passed() ? Exit.OK : Exit.FINDING;
  }

  private List<String> places() {
    List<String> all = SparkInstallation.orSparkHome(places);
    if (all.isEmpty()) {
      throw wrongUsage("Name a Spark home or a class path, or set SPARK_HOME");
    }
    return all;
  }

  private static List<String> text(Flags flags, Diagnosis diagnosis) {
    Table checks = new Table(2);
    diagnosis.checks().forEach(check -> checks.row("  " + check.function(), check.result()));
    List<String> lines = new ArrayList<>(checks.lines());
    if (diagnosis.failure() != null) {
      lines.add(diagnosis.failure());
    }
    String pair = "Spark " + flags.spark().version() + " and JDK " + JDK;
    if (!diagnosis.passed()) {
      lines.add("The self-test failed on " + pair + ". Its log is " + diagnosis.log());
      return lines;
    }
    lines.addAll(List.of("", "Bellows works on " + pair + ". Add to spark-submit:", ""));
    lines.addAll(arguments(flags.settings()));
    lines.add("");
    lines.add("Put the jar at that path on every node first: a JVM does not start without it.");
    lines.addAll(List.of("Or use the plugin, with nothing installed on any node:", ""));
    lines.addAll(arguments(flags.pluginSettings()));
    lines.addAll(
        List.of("", "--jars replaces spark.jars, so if the job has it, add the jar there."));
    if (!flags.modules().isEmpty()) {
      lines.add(
          "Every node needs Java 17 or later: 8 and 11 do not start with that --add-modules.");
    }
    return lines;
  }

  private static List<String> arguments(Map<String, String> settings) {
    return ("  " + String.join(" \\\n  ", Flags.forShell(settings))).lines().toList();
  }

  static JsonObject json(Flags flags, Diagnosis diagnosis) {
    Gson gson = new Gson();
    JsonObject json = new JsonObject();
    json.addProperty("spark", flags.spark().version());
    json.addProperty("jdk", JDK);
    json.addProperty("passed", diagnosis.passed());
    json.addProperty("failure", diagnosis.failure());
    json.addProperty("log", diagnosis.passed() ? null : diagnosis.log().toString());
    json.add("checks", gson.toJsonTree(diagnosis.checks()));
    json.add("jvmFlags", gson.toJsonTree(flags.forJvm()));
    json.add("sparkConf", gson.toJsonTree(flags.settings()));
    json.add("pluginConf", gson.toJsonTree(flags.pluginSettings()));
    return json;
  }
}
