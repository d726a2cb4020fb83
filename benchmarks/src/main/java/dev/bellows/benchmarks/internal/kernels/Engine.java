package dev.bellows.benchmarks.internal.kernels;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of a table. Each is measured in a JVM of its own. */
enum Engine {
  SPARK("Spark"),
  ROW("Row"),
  BATCH("Batch"),
  ROW_ON_WORDS("Row, words"),
  BATCH_ON_WORDS("Batch, words"),
  JONI("Joni"),
  RE2J("RE2/J"),
  BRICS("dk.brics"),
  SAFERE("SafeRE"),
  ITU("ITU");

  final String label;

  Engine(String label) {
    this.label = label;
  }

  boolean hasVectorApi() {
    return this != ROW_ON_WORDS && this != BATCH_ON_WORDS;
  }

  boolean isPeer() {
    return compareTo(JONI) >= 0;
  }

  /** Null if the engine lacks the workload's function, or cannot express its pattern. */
  @Nullable Pass prepare(Workload workload) {
    boolean rlike = workload.function() == Workload.Function.RLIKE;
    return switch (this) {
      case SPARK -> byRow(workload, Stock::answer);
      case ROW -> byRow(workload, Kernels::answer);
      case BATCH -> Batches.prepare(workload);
      case ROW_ON_WORDS -> rlike ? ROW.prepare(workload) : null;
      case BATCH_ON_WORDS -> rlike ? BATCH.prepare(workload) : null;
      case JONI -> byRow(workload, Peers::joni);
      case RE2J -> byRow(workload, Peers::re2j);
      case BRICS -> rlike ? byRow(workload, Brics::answer) : null;
      case SAFERE -> Runtime.version().feature() >= 21 ? byRow(workload, SafeRe::answer) : null;
      case ITU -> byRow(workload, Peers::itu);
    };
  }

  private static @Nullable Pass byRow(
      Workload workload, Function<Workload, Rows.@Nullable Answer> engine) {
    Rows.Answer answer = engine.apply(workload);
    return answer == null ? null : workload.rows().each(answer);
  }
}
