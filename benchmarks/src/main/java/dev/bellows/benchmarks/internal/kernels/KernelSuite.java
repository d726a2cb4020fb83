package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.benchmarks.internal.markdown.Machine;
import dev.bellows.benchmarks.internal.options.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a JVM for each engine in turn, and makes the tables. */
public final class KernelSuite {
  private static final List<String> FLAGS =
      List.of(
          "-Xms1g",
          "-Xmx1g",
          "-XX:+AlwaysPreTouch",
          "-Djmh.ignoreLock=true",
          "--add-opens=java.base/java.nio=ALL-UNNAMED");

  private KernelSuite() {}

  /** Takes the arguments of a {@link Plan}, and returns Markdown. */
  public static String run(List<String> arguments) throws IOException, InterruptedException {
    Plan plan;
    try {
      plan = Plan.of(arguments);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    List<Cell> cells = new ArrayList<>();
    for (Engine engine : Engine.values()) {
      System.err.println("Measuring " + engine.label + " ...");
      cells.addAll(measure(engine, arguments));
    }
    StringBuilder markdown = new StringBuilder(Machine.describe() + "\n");
    for (Suite suite : plan.suites()) {
      List<Cell> own = cells.stream().filter(cell -> cell.suite() == suite).toList();
      String table = new KernelReport(plan.workloads(suite), own).render();
      markdown.append("\n## ").append(suite.label).append("\n\n").append(table);
    }
    return markdown.toString();
  }

  /** An engine that fails, as a backtracker may on a user's pattern, keeps its cells so far. */
  private static List<Cell> measure(Engine engine, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(FLAGS);
    if (engine.hasVectorApi()) {
      command.add("--add-modules=jdk.incubator.vector");
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(EngineJvm.class.getName(), engine.name()));
    command.addAll(arguments);
    Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    if (jvm.waitFor() != 0) {
      System.err.println("benchmarks: " + engine.label + " failed:");
      output
          .lines()
          .filter(line -> !line.startsWith(Cell.PREFIX))
          .limit(30)
          .forEach(System.err::println);
    }
    return output.lines().filter(line -> line.startsWith(Cell.PREFIX)).map(Cell::decode).toList();
  }
}
