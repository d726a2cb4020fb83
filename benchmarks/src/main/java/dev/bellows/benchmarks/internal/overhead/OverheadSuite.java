package dev.bellows.benchmarks.internal.overhead;

import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.options.UsageException;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Measures what the agent costs where it cannot help, or what it gains inside Comet. */
public final class OverheadSuite {
  private static final List<String> PARTS =
      List.of("start", "declined", "sampling", "shadow", "wide", "streaming", "huge");
  private static final int JVM_ROUNDS = 15;
  private static final int SPARK_ROUNDS = 9;
  private static final Duration JVM_LIMIT = Duration.ofHours(1);

  private final Options options;
  private final List<Duel> duels = new ArrayList<>();

  private OverheadSuite(Options options) {
    this.options = options;
  }

  /**
   * Returns a Markdown table.
   *
   * @throws IllegalStateException if answers differ
   */
  public static String run(Options options) {
    List<String> parts = options.names();
    if (options.comet().isPresent() && (!parts.isEmpty() || options.plugin())) {
      throw new UsageException("overhead takes neither parts nor --plugin beside --comet");
    }
    for (String part : parts) {
      if (!PARTS.contains(part)) {
        throw new UsageException(
            "no part is called " + part + ". There are " + String.join(", ", PARTS) + ".");
      }
    }
    OverheadSuite suite = new OverheadSuite(options);
    return options.comet().isPresent()
        ? suite.besideComet()
        : suite.costs(parts.isEmpty() ? PARTS : parts);
  }

  private String costs(List<String> parts) {
    for (String part : parts) {
      if (part.equals("start")) {
        startUp();
      } else {
        inSpark(SparkJvm.on(options.spark()), part);
      }
    }
    MarkdownTable table = new MarkdownTable("Workload", List.of("Without", "With", "Change"));
    duels.forEach(duel -> table.row(duel.name(), duel.cellsWithChange()));
    return table.toString();
  }

  private String besideComet() {
    inSpark(SparkJvm.on(options.spark()).withComet(options.comet().orElseThrow()), "comet");
    MarkdownTable table =
        new MarkdownTable("Expression", List.of("Comet", "Comet and Bellows", "Speed-up"));
    duels.forEach(duel -> table.row(duel.name(), duel.cellsWithSpeedUp()));
    return table.toString();
  }

  private void inSpark(SparkJvm jvm, String part) {
    System.err.println("Measuring " + part + " ...");
    options
        .addFlags(jvm.forTiming(), true)
        .start(OverheadJob.class, part, options.size().encode())
        .follow(JVM_LIMIT, line -> Duel.decode(line).ifPresent(this::add))
        .succeeded();
  }

  private void startUp() {
    System.err.println("Measuring start ...");
    if (!options.plugin()) {
      int jvmRounds = options.size().roundsOr(JVM_ROUNDS);
      add(Duel.of("A JVM without Spark, start to exit", 0, jvmRounds, this::emptyJvm));
    }
    int sparkRounds = options.size().roundsOr(SPARK_ROUNDS);
    add(Duel.of("A Spark job, start to first result", 0, sparkRounds, this::firstResult));
  }

  private void add(Duel duel) {
    System.err.println("  " + duel.name());
    duels.add(duel);
  }

  private Object firstResult(boolean withAgent) {
    return options
        .addFlags(SparkJvm.on(options.spark()), withAgent)
        .run(OverheadJob.class, "first", options.size().encode())
        .lines(OverheadJob.ANSWER);
  }

  private Object emptyJvm(boolean withAgent) {
    List<String> command = new ArrayList<>(List.of(Project.java(), "-Xmx1g"));
    command.addAll(options.flags(withAgent));
    command.addAll(List.of("-cp", Project.origin(Empty.class).toString(), Empty.class.getName()));
    return Child.start(command, Map.of(), Project.newRunFolder("empty"))
        .await()
        .succeeded()
        .exitCode();
  }

  /** A program that does nothing. */
  public static final class Empty {
    private Empty() {}

    public static void main(String[] args) {}
  }
}
