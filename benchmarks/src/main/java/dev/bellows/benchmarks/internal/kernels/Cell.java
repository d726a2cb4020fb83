package dev.bellows.benchmarks.internal.kernels;

/** A measurement, per row, of one engine on one line of a table. */
record Cell(Suite suite, int line, Engine engine, double nanos, double bytes, long checksum) {
  static final String PREFIX = "CELL ";

  String encode() {
    return PREFIX + suite + " " + line + " " + engine + " " + nanos + " " + bytes + " " + checksum;
  }

  static Cell decode(String text) {
    String[] fields = text.split(" ", -1);
    return new Cell(
        Suite.valueOf(fields[1]),
        Integer.parseInt(fields[2]),
        Engine.valueOf(fields[3]),
        Double.parseDouble(fields[4]),
        Double.parseDouble(fields[5]),
        Long.parseLong(fields[6]));
  }
}
