package dev.bellows.demo.internal;

import dev.bellows.cli.internal.io.BadFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The lines that {@link LogJob} reads. */
record LogInput(Excerpt excerpt) {
  private static final int LINES_THAT_SHOW_THE_STYLE = 1000;

  static LogInput copyOf(Path log, Path file, long wanted) throws IOException, BadFileException {
    return new LogInput(Excerpt.of(log, file, wanted, false, line -> false).repeatedTo(wanted));
  }

  TimeStyle timeStyle() throws IOException {
    return TimeStyle.of(excerpt.head(LINES_THAT_SHOW_THE_STYLE));
  }

  Workload workload() throws IOException {
    TimeStyle style = timeStyle();
    return new Workload(
        excerpt, LogJob.class, List.of(excerpt.file().toString(), style.name()), Query.all(style));
  }
}
