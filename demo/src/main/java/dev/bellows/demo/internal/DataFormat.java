package dev.bellows.demo.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How Spark is to read a JSON or CSV file.
 *
 * @param name {@code json} or {@code csv}
 * @param options each as {@code KEY=VALUE}. Of two with one key, the later wins.
 */
record DataFormat(String name, List<String> options) {
  /** The format that the file's extension stands for, or none for a log. */
  static Optional<DataFormat> of(Path file, List<String> options) {
    String path = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return switch (path.substring(Math.max(0, path.lastIndexOf('.')))) {
      case ".json", ".jsonl", ".ndjson" -> Optional.of(new DataFormat("json", options));
      case ".csv" -> Optional.of(csv(options, "header=true"));
      // Spark prefers sep to delimiter, so the user's wins under either name.
      case ".tsv" -> Optional.of(csv(options, "header=true", "delimiter=\\t"));
      default -> Optional.empty();
    };
  }

  boolean isCsv() {
    return name.equals("csv");
  }

  /** The options as Spark sees them, in keys of any case. */
  Map<String, String> byKey() {
    Map<String, String> byKey = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String option : options) {
      String[] parts = option.split("=", 2);
      byKey.put(parts[0], parts[1]);
    }
    return byKey;
  }

  boolean has(String key) {
    return byKey().containsKey(key);
  }

  boolean isOn(String key) {
    return Boolean.parseBoolean(byKey().get(key));
  }

  private static DataFormat csv(List<String> options, String... defaults) {
    List<String> all = new ArrayList<>(List.of(defaults));
    all.add("inferSchema=true");
    all.addAll(options);
    return new DataFormat("csv", List.copyOf(all));
  }
}
