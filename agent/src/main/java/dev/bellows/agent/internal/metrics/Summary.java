package dev.bellows.agent.internal.metrics;

import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.jfr.internal.totals.Saving;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.text.internal.Figures;

/** The line that a driver or an executor logs as it stops. */
public final class Summary {
  private final AgentRuntime runtime;
  private String logged = "";

  public Summary(AgentRuntime runtime) {
    this.runtime = runtime;
  }

  /** In local mode the executor and the driver both stop, and the line is logged once. */
  public synchronized void log() {
    Totals jvm = runtime.ledger().total();
    String line = of(jvm, runtime.refusals());
    if (line.equals(logged)) {
      return;
    }
    logged = line;
    if (jvm.mismatches() > 0) {
      SparkLog.warn(line);
    } else {
      SparkLog.info(line);
    }
  }

  /** Links the code that words the line, since an executor may have only milliseconds left. */
  public void warmUp() {
    String unused =
        of(runtime.ledger().total(), 0)
            + of(new Totals(1, 1, 1, 1, 0, 0, Saving.of(1000, 1, 1), Saving.UNKNOWN), 1);
  }

  static String of(Totals jvm, long refused) {
    String refusals =
        refused == 0
            ? ""
            : " Not admitted: " + Figures.count(refused, "expression") + "; see EXPLAIN.";
    if (jvm.rows() == 0) {
      return "Bellows saw no rows in this JVM." + refusals;
    }
    return "Bellows answered %s of %s in this JVM.%s It checked %s against Spark and found %s.%s"
        .formatted(
            Figures.count(jvm.answeredRows()),
            Figures.count(jvm.rows(), "row"),
            savings(jvm),
            Figures.count(jvm.sampledRows(), "row"),
            Figures.count(jvm.mismatches(), "mismatch"),
            refusals);
  }

  private static String savings(Totals jvm) {
    String bytes = "up to " + Figures.bytes(jvm.bytes().sum()) + " of allocation";
    if (jvm.nanos().sum() != 0) {
      return " Shadow mode puts its savings at %s and %s."
          .formatted(Figures.nanos(jvm.nanos().sum()), bytes);
    }
    return jvm.bytes().sum() == 0 ? "" : " It saved " + bytes + ".";
  }
}
