package dev.bellows.agent.internal.log;

import org.slf4j.LoggerFactory;

/**
 * Logs through Spark's logging once Spark has set that up, and to standard error until then. An
 * earlier call to SLF4J would configure Log4j before Spark does.
 */
public final class SparkLog {
  private static final String LOGGER = "dev.bellows";

  private static volatile boolean sparkLogs;

  private SparkLog() {}

  /** Spark has configured its logging. */
  public static void handOverToSpark() {
    sparkLogs = true;
  }

  public static void info(String message) {
    if (sparkLogs) {
      LoggerFactory.getLogger(LOGGER).info(message);
    } else {
      System.err.println(message);
    }
  }

  public static void warn(String message) {
    if (sparkLogs) {
      LoggerFactory.getLogger(LOGGER).warn(message);
    } else {
      System.err.println(message);
    }
  }
}
