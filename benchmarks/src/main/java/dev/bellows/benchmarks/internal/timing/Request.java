package dev.bellows.benchmarks.internal.timing;

import java.io.Serializable;
import java.util.List;

/** What a {@link LiveJvm} is asked on its standard input. It answers each with a line of output. */
sealed interface Request extends Serializable permits Request.Open, Work {
  /** The answer to {@link Open}. A {@link Work} is answered with its {@link Run}. */
  String READY = "READY";

  /**
   * Ends the session, if there is one, and begins another.
   *
   * @param name that of the Spark application
   * @param setUp statements that run first, untimed
   */
  record Open(String name, List<String> setUp) implements Request {}
}
