package dev.bellows.benchmarks.internal.options;

import dev.bellows.benchmarks.internal.markdown.Machine;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;

/** The arguments that follow a suite's name. {@code benchmarks/run --help} describes them. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets the fields.
public final class Options {
  @Parameters private List<String> names = new ArrayList<>();

  @Option(names = "--spark")
  private String spark = "4.1.4";

  @Option(names = "--rounds")
  private @Nullable Integer rounds;

  @Option(names = "--rows")
  private @Nullable Long rows;

  @Option(names = "--scale")
  private double scale = 1;

  @Option(names = "--jar")
  private @Nullable Path jar;

  @Option(names = "--plugin")
  private boolean plugin;

  @Option(names = "--comet")
  private @Nullable Path comet;

  @Option(names = "--comet-native")
  private @Nullable Path cometNative;

  @Option(names = "--duckdb")
  private boolean duckDb;

  @Option(names = "--flag")
  private List<String> flags = new ArrayList<>();

  @Option(names = "--agent-flag")
  private List<String> agentFlags = new ArrayList<>();

  private Options() {}

  /**
   * Reads the arguments.
   *
   * @param refused the options that mean nothing to the suite
   * @throws UsageException if an argument is wrong
   */
  public static Options parse(List<String> arguments, String... refused) {
    Options options = new Options();
    ParseResult given;
    try {
      given =
          new CommandLine(options)
              .setExpandAtFiles(false)
              .parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    for (String option : refused) {
      require(!given.hasMatchedOption(option), "this suite does not take " + option);
    }
    require(
        !(given.hasMatchedOption("--rows") && given.hasMatchedOption("--scale")),
        "give --rows or --scale, not both");
    options.check();
    return options;
  }

  private void check() {
    require(spark.matches("[34]\\.\\d+\\.\\d+[\\w-]*"), "--spark needs a release, such as 3.5.10");
    require(rounds == null || rounds > 0, "--rounds needs a positive number");
    require(rows == null || rows > 0, "--rows needs a positive number");
    require(scale > 0 && Double.isFinite(scale), "--scale needs a positive number, such as 0.1");
    require(jar == null || Files.isRegularFile(jar), "--jar: there is no file " + jar);
    require(comet == null || Files.isRegularFile(comet), "--comet: there is no file " + comet);
    require(
        cometNative == null || Files.isRegularFile(cometNative),
        "--comet-native: there is no file " + cometNative);
    require(comet == null || cometNative == null, "give --comet or --comet-native, not both");
    Stream.concat(flags.stream(), agentFlags.stream())
        .forEach(flag -> require(flag.startsWith("-"), flag + " is not a JVM flag"));
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new UsageException(message);
    }
  }

  /** The groups, workloads or parts to run. None means all. */
  public List<String> names() {
    return List.copyOf(names);
  }

  public SparkHome spark() {
    return new SparkHome(spark);
  }

  public Size size() {
    return new Size(scale, rounds == null ? Size.USUAL : rounds);
  }

  /** The rows of a table that has {@code usual} rows at full size. */
  public long rows(long usual) {
    return rows == null ? size().rows(usual) : rows;
  }

  /** Comet's jar. */
  public Optional<Path> comet() {
    return Optional.ofNullable(comet == null ? cometNative : comet).map(Path::toAbsolutePath);
  }

  /** Whether Comet also runs without its inexact opt-ins. */
  public boolean exactComet() {
    return comet != null;
  }

  public boolean duckDb() {
    return duckDb;
  }

  /** Whether Spark loads the agent as a plugin, in place of {@code -javaagent}. */
  public boolean plugin() {
    return plugin;
  }

  /** The user's flags for a JVM that is timed, and the agent if it is to have it. */
  public List<String> flags(boolean withAgent) {
    List<String> all = new ArrayList<>(flags);
    if (withAgent) {
      all.add(plugin ? SparkJvm.PLUGIN : "-javaagent:" + agentJar());
      all.addAll(agentFlags);
    }
    return all;
  }

  /** Adds {@link #flags(boolean)} to a JVM. */
  public SparkJvm addFlags(SparkJvm jvm, boolean withAgent) {
    flags(withAgent).forEach(jvm::flags);
    return withAgent && plugin ? jvm.classPath(agentJar()) : jvm;
  }

  private Path agentJar() {
    return jar == null ? Project.agentJar() : jar.toAbsolutePath();
  }

  /** A paragraph that says what the figures were measured on, and ends with the size. */
  public String heading(String size) {
    return "%s, %s, %s\n\n".formatted(spark(), Machine.describe(), size);
  }
}
