package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.tables.TableStore;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;

/** Starts a {@link TimingJob} for each side in turn, gathers the runs and shows the progress. */
public final class Harness {
  private static final Duration JVM_LIMIT = Duration.ofHours(2);

  private final Options options;
  private final Repeats repeats;
  private final List<String> views;
  private final Results results = new Results();

  /** Writes those of the tables that no earlier run has left. */
  public Harness(Options options, Collection<Table> tables, Repeats repeats) {
    this.options = options;
    this.repeats = repeats;
    views = TableStore.ofCheckout().open(tables, this::writeTables);
  }

  public Results results() {
    return results;
  }

  /** Times the works on every side. The sides take turns, so that drift favours none. */
  public void timeOnAllSides(List<Work> works) {
    int rounds = options.size().roundsOr(1);
    for (int round = 1; round <= rounds; round++) {
      for (Side side : Side.chosenBy(options)) {
        time(side.label() + ", round " + round + " of " + rounds, side, works);
      }
    }
  }

  /** Times the works in one new JVM. */
  public void time(String title, Side side, List<Work> works) {
    System.err.println(title + " ...");
    Outcome outcome =
        start(side.jvm(options), new Script(views, works, repeats))
            .follow(JVM_LIMIT, line -> accept(side, line))
            .succeeded();
    if (Files.exists(outcome.recording())) {
      System.err.println("  The agent's recording is " + outcome.recording());
      for (RecordedEvent event : outcome.events("Mismatch")) {
        results.addMismatch(event.getString("function") + " " + event.getString("pattern"));
      }
    }
  }

  private void accept(Side side, String line) {
    if (!line.startsWith(Run.PREFIX)) {
      return;
    }
    Run run = Run.decode(line);
    results.add(side, run);
    if (run instanceof Run.Failed failed) {
      System.err.println("  " + run.work() + " fails with " + failed.error());
    } else if (run instanceof Run.Answered answered && answered.first()) {
      System.err.println("  " + run.work());
    }
  }

  /** Leaves out the user's flags, which could change rows that later runs will read. */
  private void writeTables(List<String> statements) {
    System.err.println("Writing tables to " + TableStore.ofCheckout().root() + " ...");
    start(Side.baseJvm(options.spark()), new Script(statements, List.of(), repeats))
        .await(JVM_LIMIT)
        .succeeded();
  }

  private static Child start(SparkJvm jvm, Script script) {
    Path folder = Project.newRunFolder("timing");
    Path file = folder.resolve("script");
    script.write(file);
    return jvm.classPath(Project.origin(TimingJob.class))
        .start(folder, TimingJob.class.getName(), List.of(file.toString()));
  }
}
