package dev.bellows.it;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;

/**
 * Runs a job that holds kernels against Spark's own code. The properties {@code sweep.seed} and
 * {@code sweep.scale}, which are its arguments, choose other rows, and more of them.
 */
public final class Sweeps {
  private Sweeps() {}

  public static Outcome run(SparkHome spark, Class<?> job) {
    return SparkJvm.on(spark)
        .flags("-XX:+UseSerialGC", "-XX:MaxJavaStackTraceDepth=2")
        .classPath(Project.origin(Worker.class))
        .classPath(Project.origin(Verdict.class))
        .run(job, System.getProperty("sweep.seed", "1"), System.getProperty("sweep.scale", "1"));
  }
}
