package dev.bellows.benchmarks.internal.timing;

import static java.util.Objects.requireNonNull;

import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;

/** A live JVM for each side. They add their runs to the results, and show their progress. */
final class SideJvms implements AutoCloseable {
  private final Path folder = Project.newRunFolder("timing");
  private final Map<Side, LiveJvm> jvms = new EnumMap<>(Side.class);
  private final Results results;

  SideJvms(Results results) {
    this.results = results;
  }

  void start(Side side, SparkJvm jvm) {
    Class<? extends Server> server = side == Side.DUCKDB ? DuckDbServer.class : SparkServer.class;
    jvms.put(side, LiveJvm.start(jvm, server, folder.resolve(side.folder())));
  }

  void open(Request.Open session) {
    jvms.values().forEach(jvm -> jvm.open(session));
  }

  /** One JVM works at a time, while the others wait. */
  void takeTurns(Lineup lineup, Turns turns) {
    System.err.println("  " + lineup.name());
    turns.take(lineup.sides(), side -> run(side, lineup.workOf(side)), System::nanoTime);
  }

  private boolean run(Side side, Work work) {
    Run run = requireNonNull(jvms.get(side)).run(work);
    results.add(side, run);
    if (run instanceof Run.Failed failed) {
      System.err.println("    " + side.label() + " fails with " + failed.error());
    }
    return run instanceof Run.Answered;
  }

  /** Lets the JVMs end, and notes the mismatches that the agent recorded. */
  void finish() {
    for (LiveJvm jvm : jvms.values()) {
      Outcome outcome = jvm.finish();
      if (Files.exists(outcome.recording())) {
        System.err.println("  The agent's recording is " + outcome.recording());
        for (RecordedEvent event : outcome.events("Mismatch")) {
          results.addMismatch(event.getString("function") + " " + event.getString("pattern"));
        }
      }
    }
  }

  @Override
  public void close() {
    jvms.values().forEach(LiveJvm::close);
  }
}
