package dev.bellows.cli.internal.report;

import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.CommonOptions;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.cli.internal.io.Subcommand;
import dev.bellows.cli.internal.io.Terminal;
import dev.bellows.jfr.internal.files.BadRecordingException;
import dev.bellows.jfr.internal.files.RecordingPaths;
import dev.bellows.jfr.internal.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code report FILE_OR_FOLDER... [--html [PAGE]]}. */
@Command(
    name = "report",
    description =
        "Merges recordings, such as those of all executors, into one table by expression.",
    footer =
        """

        Kernel rows, memo rows (repeated values) and Spark rows add up to an
        expression's non-null evaluations. Mismatches come first, and then the most
        bytes saved. A loss is negative. Time saved is processor time, and is known
        only from a run with spark.bellows.shadow=true.

        An event counts once, even if several files hold it. A recording that is
        unfinished, was cut off or has lost events is read with a warning. A file that
        is no recording is skipped, and the exit code is then 3 unless there is a
        mismatch. The whole report is held in the heap. The page has no script,
        fetches nothing, and lists up to 2,000 expressions, those with a note first.

        JSON has recordings, skipped, warnings, total and expressions. The total and
        each expression have kernelRows, memoRows, stockRows, sampledRows, bytesSaved,
        bytesSavedPerRow, nanosSaved, nanosSavedPerRow and mismatches. An expression
        also has function, pattern, expression, verdict (supportLevel, reasonCode,
        reasonOffset, reason, engine, prefilter), reroutes (from, to, reason, times)
        and mismatchCauses (cause, rowLength, times). What was not measured is null,
        and so is a verdict from before the recording began.\
        """)
public final class ReportCommand extends Subcommand {
  private static final String DEFAULT_PAGE = "bellows-report.html";

  @Parameters(
      paramLabel = "FILE_OR_FOLDER",
      description = "A recording, or a folder with .jfr files at any depth.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--html",
      paramLabel = "PAGE",
      arity = "0..1",
      fallbackValue = DEFAULT_PAGE,
      description = "Also write one self-contained page with charts (" + DEFAULT_PAGE + ").")
  private @Nullable Path page;

  public ReportCommand(Terminal terminal, CommonOptions options) {
    super(terminal, options);
  }

  @Override
  public Integer call() throws BadRecordingException, BadFileException {
    takeInputThatFollowsHtml();
    if (paths.isEmpty()) {
      throw wrongUsage("Name a recording or a folder of them");
    }
    Report report = read();
    report.skipped().forEach(line -> terminal.warn("skipped " + line));
    report.warnings().forEach(terminal::warn);
    if (options.json()) {
      terminal.printJson(writer -> JsonReport.write(report, writer));
    } else {
      TextReport.print(report, terminal::printLine);
    }
    if (page != null) {
      write(page, report);
    }
    if (report.mismatches() > 0) {
      return Exit.FINDING;
    }
    return report.skipped().isEmpty() ? Exit.OK : Exit.BAD_FILE;
  }

  /** In {@code report --html a.jfr}, the recording must be read and not overwritten. */
  private void takeInputThatFollowsHtml() {
    if (page != null && (RecordingPaths.isNamedLikeRecording(page) || paths.isEmpty())) {
      if (!page.toString().endsWith(".html")) {
        paths.add(0, page);
        page = Path.of(DEFAULT_PAGE);
      }
    }
  }

  private Report read() throws BadRecordingException, BadFileException {
    try {
      return Report.read(paths);
    } catch (IOException e) {
      throw new BadFileException(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  private void write(Path file, Report report) throws BadFileException {
    if (!Files.isDirectory(file) && RecordingPaths.isRecording(file)) {
      throw new BadFileException(file, "a recording; name another file after --html");
    }
    HtmlReport.of(report).write(file);
    terminal.tell("wrote " + file);
  }
}
