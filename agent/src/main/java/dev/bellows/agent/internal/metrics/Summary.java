package dev.bellows.agent.internal.metrics;

import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.runtime.counts.JvmCounts.Snapshot;
import dev.bellows.text.internal.Figures;

/** The line that a driver or an executor logs as it stops. */
public final class Summary {
  private final JvmCounts counts;
  private String logged = "";

  public Summary(JvmCounts counts) {
    this.counts = counts;
  }

  /** In local mode the executor and the driver both stop, and the line is logged once. */
  public synchronized void log() {
    Snapshot jvm = counts.snapshot();
    String line = of(jvm);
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
    String unused = of(counts.snapshot()) + of(new Snapshot(1, 1, 1, 1, 1000, 0, 0, 1));
  }

  static String of(Snapshot jvm) {
    String refusals =
        jvm.refusals() == 0
            ? ""
            : " Not admitted: " + Figures.count(jvm.refusals(), "expression") + "; see EXPLAIN.";
    long answered = jvm.kernelRows() + jvm.memoRows();
    long rows = answered + jvm.stockRows();
    if (rows == 0) {
      return "Bellows saw no rows in this JVM." + refusals;
    }
    return "Bellows answered %s of %s in this JVM.%s It checked %s against Spark and found %s.%s"
        .formatted(
            Figures.count(answered),
            Figures.count(rows, "row"),
            savings(jvm),
            Figures.count(jvm.sampledRows(), "row"),
            Figures.count(jvm.mismatches(), "mismatch"),
            refusals);
  }

  private static String savings(Snapshot jvm) {
    String bytes = "up to " + Figures.bytes(jvm.bytesSaved()) + " of allocation";
    if (jvm.nanosSaved() != 0) {
      return " Shadow mode puts its savings at %s and %s."
          .formatted(Figures.nanos(jvm.nanosSaved()), bytes);
    }
    return jvm.bytesSaved() == 0 ? "" : " It saved " + bytes + ".";
  }
}
