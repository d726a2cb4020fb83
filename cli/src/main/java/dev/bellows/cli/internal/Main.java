package dev.bellows.cli.internal;

import dev.bellows.cli.internal.doctor.DoctorCommand;
import dev.bellows.cli.internal.explain.ExplainCommand;
import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.CommonOptions;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.cli.internal.io.Terminal;
import dev.bellows.cli.internal.qualify.QualifyCommand;
import dev.bellows.cli.internal.report.ReportCommand;
import dev.bellows.jfr.internal.files.BadRecordingException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code java -jar bellows-agent.jar}. */
@Command(
    name = "java -jar bellows-agent.jar",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    description = "Shows what Bellows would do, and what it did. Jobs take the jar as -javaagent.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:All is well. report: no mismatch was read; it warns of events that are missing.",
      "1:A pattern is left to Spark, a recording holds a mismatch, or the self-test failed.",
      "2:The command line is wrong.",
      "3:A file cannot be read or written.",
      "4:A fault in Bellows, or too little memory."
    },
    footer =
        """

        Results go to stdout, and warnings and errors to stderr, both in UTF-8. Text
        escapes a pattern's control characters as a regex does, and cuts a very long
        pattern short. JSON is pure ASCII, and holds each pattern whole.
        COMMAND --help says more.\
        """)
public final class Main implements Callable<Integer> {
  @Mixin private final CommonOptions options = new CommonOptions();
  @Spec private CommandSpec spec = CommandSpec.create();
  private final Terminal terminal;

  Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    System.exit(new Main(Terminal.system()).run(args));
  }

  int run(String... args) {
    int exit;
    try {
      exit = commandLine().execute(args);
    } catch (Error e) {
      // Uncaught, an Error ends the JVM with exit code 1, which would report a mismatch.
      return failed(e);
    }
    if (terminal.out().checkError()) {
      terminal.tell("the output is incomplete: standard output is closed, or its disk is full");
      return Exit.BAD_FILE;
    }
    return exit;
  }

  @Override
  public Integer call() {
    spec.commandLine().usage(terminal.err());
    return Exit.USAGE;
  }

  private CommandLine commandLine() {
    return new CommandLine(this)
        .addSubcommand(new QualifyCommand(terminal, options))
        .addSubcommand(new ExplainCommand(terminal, options))
        .addSubcommand(new ReportCommand(terminal, options))
        .addSubcommand(new DoctorCommand(terminal, options))
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setParameterExceptionHandler((e, args) -> wrongUsage(e))
        .setExecutionExceptionHandler((e, command, parsed) -> failed(e));
  }

  private int wrongUsage(ParameterException e) {
    String advice = "see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    if (e instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      advice = "did you mean " + unmatched.getSuggestions().get(0) + "?";
    }
    terminal.tell(e.getMessage() + "; " + advice);
    return Exit.USAGE;
  }

  private int failed(Throwable e) {
    if (e instanceof BadFileException || e instanceof BadRecordingException) {
      terminal.tell(String.valueOf(e.getMessage()));
      return Exit.BAD_FILE;
    }
    if (e instanceof InvalidPathException path) {
      terminal.tell(path.getInput() + ": no valid path in this locale; set LC_ALL=C.UTF-8");
      return Exit.BAD_FILE;
    }
    if (e instanceof OutOfMemoryError) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      terminal.tell(
          "out of memory with a heap of %d MB; give Java more, as in java -Xmx%dm -jar ..."
              .formatted(megabytes, 4 * megabytes));
      return Exit.FAULT;
    }
    terminal.tell("unexpected failure: " + e);
    return Exit.FAULT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Bellows " + Objects.requireNonNullElse(version, "(not from a jar)")};
    }
  }
}
