package dev.bellows.benchmarks.internal.timing;

/** One run of a piece of work. A {@link Server} prints each as a line. */
public sealed interface Run {
  String PREFIX = "RUN\t";

  /** The name of the {@link Work}. */
  String work();

  String encode();

  /**
   * A run that gave an answer.
   *
   * @param first whether its JVM had not run the work before
   * @param wallNanos the time from the SQL text to the answer
   * @param taskMillis the run time of its tasks
   * @param bytes the heap that all threads allocated meanwhile
   */
  record Answered(
      String work, boolean first, long wallNanos, long taskMillis, long bytes, String answer)
      implements Run {
    @Override
    public String encode() {
      return PREFIX
          + "%s\t%s\t%s\t%s\t%s\t%s"
              .formatted(work, first, wallNanos, taskMillis, bytes, oneLine(answer));
    }
  }

  /** A run that threw. */
  record Failed(String work, String error) implements Run {
    @Override
    public String encode() {
      return PREFIX + work + "\t" + oneLine(error);
    }
  }

  static Run decode(String line) {
    String[] fields = line.substring(PREFIX.length()).split("\t", -1);
    return fields.length == 2
        ? new Failed(fields[0], fields[1])
        : new Answered(
            fields[0],
            Boolean.parseBoolean(fields[1]),
            Long.parseLong(fields[2]),
            Long.parseLong(fields[3]),
            Long.parseLong(fields[4]),
            fields[5]);
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\t\r\n]", " ");
  }
}
