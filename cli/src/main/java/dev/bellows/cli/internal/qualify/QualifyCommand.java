package dev.bellows.cli.internal.qualify;

import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.CommonOptions;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.cli.internal.io.Subcommand;
import dev.bellows.cli.internal.io.Terminal;
import dev.bellows.cli.internal.qualify.events.LogReader;
import dev.bellows.cli.internal.qualify.files.LogFiles;
import dev.bellows.cli.internal.qualify.ranking.Application;
import dev.bellows.cli.internal.qualify.ranking.Ranking;
import dev.bellows.cli.internal.spark.SparkInstallation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code qualify LOGS... [--spark SPARK] [--html [PAGE]]}. */
@Command(
    name = "qualify",
    description =
        "Ranks applications by the time that Bellows would save, from Spark's event logs.",
    footer =
        """

        A plain path is local. An address may be a glob, such as
        'hdfs:///spark-logs/application_17*'. Hadoop's settings come from
        HADOOP_CONF_DIR, and from spark.hadoop.* in spark-defaults.conf. On Java 24 or
        later, Hadoop's file systems need Spark 4.2.

        Any Spark release reads the logs of 3.4 to 4.3. They may be rolling,
        unfinished, and compressed by Spark or gzip. Unpack a history server's zip
        first. A damaged or compacted log, or another kind of file, costs a warning
        and exit code 3, and the rest still counts. Memory does not grow with a log's
        size, but its longest event has to fit.

        The text lists an application's 10 longest queries that concern Bellows, the
        page 30, and JSON up to 200 of any kind. The number before a query is that of
        its first run in the SQL tab. Task time is the run time of all tasks.

        JSON has method, warnings and applications. An application has name, notes and
        queries, and a query has description. Both have firstId, runs, taskSeconds,
        withOurWorkSeconds, cpuSeconds, savedSeconds, functions, refused (function,
        pattern, code, message) and cutShort.\
        """)
public final class QualifyCommand extends Subcommand {
  private static final String DEFAULT_PAGE = "bellows-qualify.html";

  @Parameters(
      paramLabel = "LOGS",
      description =
          "An event log or a folder with logs at any depth, as a path or a Hadoop address.")
  private List<String> addresses = new ArrayList<>();

  @Option(
      names = "--spark",
      paramLabel = "SPARK",
      description =
          "The Spark whose classes open the logs: a home, a folder of jars or a class path (SPARK_HOME).")
  private List<String> places = new ArrayList<>();

  @Option(
      names = "--html",
      paramLabel = "PAGE",
      arity = "0..1",
      fallbackValue = DEFAULT_PAGE,
      description = "Also write one self-contained page, named *.html (" + DEFAULT_PAGE + ").")
  private @Nullable String page;

  public QualifyCommand(Terminal terminal, CommonOptions options) {
    super(terminal, options);
  }

  @Override
  public Integer call() throws BadFileException, IOException {
    takeInputThatFollowsHtml();
    if (addresses.isEmpty()) {
      throw wrongUsage("Name an event log or a folder of them");
    }
    List<String> problems = new ArrayList<>();
    List<Application> applications = read(problems);
    if (options.json()) {
      terminal.printJson(writer -> JsonRanking.write(applications, problems, writer));
    } else if (!applications.isEmpty()) {
      terminal.print(TextRanking.of(applications));
    }
    if (applications.isEmpty()) {
      terminal.tell(problems.isEmpty() ? Wording.NO_LOGS : "No event log could be read.");
      return Exit.BAD_FILE;
    }
    if (page != null) {
      HtmlRanking.of(applications, problems).write(Path.of(page));
      terminal.tell("wrote " + page);
    }
    return problems.isEmpty() ? Exit.OK : Exit.BAD_FILE;
  }

  /** In {@code qualify --html app-1}, the log must be read and not overwritten. */
  private void takeInputThatFollowsHtml() {
    if (page != null && !page.matches("(?is).*\\.html?")) {
      addresses.add(0, page);
      page = DEFAULT_PAGE;
    }
  }

  private List<Application> read(List<String> problems) throws BadFileException, IOException {
    List<String> spark = SparkInstallation.orSparkHome(places);
    if (spark.isEmpty()) {
      throw wrongUsage("The logs are opened with Spark's classes. Set SPARK_HOME, or give --spark");
    }
    LogFiles files = LogFiles.of(SparkInstallation.at(spark));
    Ranking ranking = new Ranking();
    LogReader reader =
        new LogReader(
            ranking,
            problem -> {
              terminal.warn(problem);
              problems.add(problem);
            });
    addresses.forEach(address -> files.search(address, reader));
    reader.readUnfinished();
    return ranking.applications();
  }
}
