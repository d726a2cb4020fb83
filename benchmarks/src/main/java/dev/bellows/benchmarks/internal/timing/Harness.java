package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.tables.TableStore;
import dev.bellows.launcher.internal.Project;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the tables, starts a JVM for each side, and has them take {@link Turns}. */
public final class Harness {
  private static final String APPLICATION = "bellows";

  private final Options options;
  private final List<String> views;

  /** Writes those of the tables that no earlier run has left. */
  public Harness(Options options, Collection<Table> tables) {
    this.options = options;
    views = viewsOf(tables);
  }

  /** The statements that make views of the tables. */
  public List<String> views() {
    return views;
  }

  /** Runs the lineups one after another. Each round has new JVMs. */
  public Results time(List<Lineup> lineups) {
    List<Side> sides = lineups.stream().flatMap(each -> each.sides().stream()).distinct().toList();
    Results results = new Results();
    int rounds = options.size().roundsOr(1);
    for (int round = 1; round <= rounds; round++) {
      System.err.println("Round " + round + " of " + rounds + " ...");
      try (SideJvms jvms = new SideJvms(results)) {
        sides.forEach(side -> jvms.start(side, side.jvm(options)));
        jvms.open(new Request.Open(APPLICATION, views));
        lineups.forEach(lineup -> jvms.takeTurns(lineup, Turns.USUAL));
        jvms.finish();
      }
    }
    return results;
  }

  /**
   * Runs each work as an application of its name, whose log holds nothing else.
   *
   * @param works with the table that each reads
   * @param eventLogs for stock Spark and for Bellows, the folder of the applications' logs
   */
  public Results runAsApplications(
      Map<Work, Optional<Table>> works, Turns turns, Map<Side, Path> eventLogs) {
    Results results = new Results();
    try (SideJvms jvms = new SideJvms(results)) {
      // As for users, a stage that is too large to compile runs all the same.
      String fallBack = "-Dspark.sql.codegen.fallback=true";
      eventLogs.forEach(
          (side, logs) -> jvms.start(side, side.jvm(options).flags(fallBack).eventLogs(logs)));
      works.forEach(
          (work, table) -> {
            jvms.open(new Request.Open(work.name(), viewsOf(table.stream().toList())));
            jvms.takeTurns(Lineup.of(work.withReadBack(List.of()), options), turns);
          });
      jvms.finish();
    }
    return results;
  }

  private List<String> viewsOf(Collection<Table> tables) {
    return TableStore.ofCheckout().open(tables, this::writeTables);
  }

  /** Leaves out the user's flags, which could change rows that later runs will read. */
  private void writeTables(List<String> statements) {
    System.err.println("Writing tables to " + TableStore.ofCheckout().root() + " ...");
    Path folder = Project.newRunFolder("tables");
    try (LiveJvm jvm = LiveJvm.start(Side.baseJvm(options.spark()), SparkServer.class, folder)) {
      jvm.open(new Request.Open(APPLICATION, statements));
      jvm.finish();
    }
  }
}
