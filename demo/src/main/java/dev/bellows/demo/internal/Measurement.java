package dev.bellows.demo.internal;

/**
 * One run of one query, as it travels from the job to the demo in a line of stdout.
 *
 * @param bytes what all threads allocated
 * @param answer a digest of the rows that came back
 */
record Measurement(long nanos, long bytes, String answer) {
  static final String PREFIX = "MEASURED ";

  static Measurement parse(String line) {
    String[] fields = line.split(" ", -1);
    return new Measurement(Long.parseLong(fields[0]), Long.parseLong(fields[1]), fields[2]);
  }

  String line() {
    return PREFIX + nanos + " " + bytes + " " + answer;
  }
}
