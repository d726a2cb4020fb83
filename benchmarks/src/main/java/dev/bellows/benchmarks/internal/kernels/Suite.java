package dev.bellows.benchmarks.internal.kernels;

import static dev.bellows.benchmarks.internal.kernels.Workload.Function.CAST;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.CAST_WITH_OFFSET;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.EXTRACT;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.FORMAT;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.REPLACE;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.RLIKE;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.SPLIT;
import static dev.bellows.benchmarks.internal.markdown.Cells.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A table of workloads. */
enum Suite {
  RLIKE_ON_LOGS("rlike"),
  SHAPES("shapes"),
  FAMILY("family"),
  SCRIPTS("scripts"),
  LISTS("lists"),
  TIMESTAMPS("timestamps");

  /** Too many for a branch predictor to learn. */
  static final int ROWS = 8192;

  static final List<String> PATTERNS =
      List.of(
          "disk quota exceeded",
          "WARN|SEVERE|Traceback",
          "(?i)unauthorized|forbidden|expired",
          "\\b\\d+\\.\\d+\\.\\d+\\.\\d+:\\d{2,5}\\b",
          "[a-z0-9._]+@[a-z0-9-]+\\.[a-z]{2,}",
          "[0-9a-f]{12}-[0-9a-f]{4}",
          "^\\d{4}-\\d\\d-\\d\\dT\\S+ (WARN|SEVERE) .*\\d+s$",
          "\\.(csv|json|parquet)$");

  private static final String SHAPE_PATTERN = "(?i)order-\\d{4,}";

  final String label;

  Suite(String label) {
    this.label = label;
  }

  List<Workload> workloads(List<String> patterns, Rows lines) {
    return switch (this) {
      case RLIKE_ON_LOGS ->
          patterns.stream().map(each -> new Workload(code(each), RLIKE, each, lines)).toList();
      case SHAPES -> shapes(lines.count());
      case FAMILY ->
          List.of(
              regex(EXTRACT, "needed (\\d+)s", lines),
              regex(EXTRACT, "^\\S+ \\w+ \\([^)]*\\) ([\\w.]+) - .*$", lines),
              regex(REPLACE, "[0-9]+", lines),
              regex(REPLACE, "[a-z0-9._]+@[a-z0-9.-]+", lines),
              regex(SPLIT, "[ ,]+", lines));
      case SCRIPTS -> TextWorkloads.scripts(Math.min(ROWS, lines.count()));
      case LISTS -> TextWorkloads.lists(lines.count());
      case TIMESTAMPS -> timestamps(Math.min(ROWS, lines.count()));
    };
  }

  private static List<Workload> shapes(int maxRows) {
    List<Workload> workloads = new ArrayList<>();
    for (int bytes : new int[] {20, 200, 2000}) {
      for (boolean ascii : new boolean[] {true, false}) {
        for (String needle : List.of("", "Order-1234")) {
          String name =
              "%d bytes, %s, %s"
                  .formatted(
                      bytes,
                      ascii ? "ASCII" : "not ASCII",
                      needle.isEmpty() ? "no match" : "match");
          int count = Math.min(Math.min(ROWS, maxRows), (1 << 20) / bytes);
          Rows rows = MadeUpRows.of(count, maker -> maker.words(bytes, ascii, needle));
          workloads.add(new Workload(name, RLIKE, SHAPE_PATTERN, rows));
        }
      }
    }
    return workloads;
  }

  private static List<Workload> timestamps(int count) {
    String[] zones = {"UTC", "Asia/Kolkata", "Europe/Paris", "America/Chicago"};
    List<Workload> workloads = new ArrayList<>();
    for (String shape : List.of("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'", "yyyy-MM-dd'T'HH:mm:ssxxx")) {
      Rows rows = MadeUpRows.of(count, maker -> maker.stamp(shape, maker.pick(zones)));
      workloads.add(new Workload("cast " + code(shape), CAST_WITH_OFFSET, "", rows));
    }
    for (String shape :
        List.of("yyyy-MM-dd HH:mm:ss", "yyyy-MM-dd HH:mm:ss VV", "yyyy-M-d H:m:s")) {
      workloads.add(cast(code(shape), count, maker -> maker.stamp(shape, maker.pick(zones))));
    }
    workloads.add(cast("a dirty column", count, MadeUpRows::dirtyStamp));
    for (String format :
        List.of(
            "yyyy-MM-dd HH:mm:ss",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
            "dd/MMM/yyyy:HH:mm:ss Z",
            "M/d/yyyy h:mm a")) {
      Rows rows = MadeUpRows.of(count, maker -> maker.stamp(format));
      workloads.add(new Workload("format " + code(format), FORMAT, format, rows));
    }
    Rows others = MadeUpRows.of(count, maker -> maker.stamp("yyyy-MM-dd"));
    workloads.add(new Workload("format `dd/MM/yyyy`, no row fits", FORMAT, "dd/MM/yyyy", others));
    return workloads;
  }

  private static Workload cast(String name, int count, Function<MadeUpRows, String> row) {
    return new Workload("cast " + name, CAST, "", MadeUpRows.of(count, row));
  }

  private static Workload regex(Workload.Function function, String pattern, Rows lines) {
    String name = function.name().toLowerCase(Locale.ROOT) + " " + code(pattern);
    return new Workload(name, function, pattern, lines);
  }
}
