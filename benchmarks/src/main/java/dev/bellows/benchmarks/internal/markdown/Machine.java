package dev.bellows.benchmarks.internal.markdown;

/** Says above a table what it was measured on. */
public final class Machine {
  private Machine() {}

  /** Such as {@code JDK 17.0.15+6, amd64, 2 cores}. */
  public static String describe() {
    return "JDK %s, %s, %s cores"
        .formatted(
            Runtime.version(),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors());
  }
}
