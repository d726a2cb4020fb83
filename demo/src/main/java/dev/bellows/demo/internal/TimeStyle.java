package dev.bellows.demo.internal;

import static java.util.Comparator.comparingLong;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The ways in which common logs write the time. */
enum TimeStyle {
  ISO("\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d", ""),
  SPARK("^\\d\\d/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d", "yy/MM/dd HH:mm:ss"),
  WEB_SERVER(
      "\\d\\d/[A-Z][a-z]{2}/\\d{4}:\\d\\d:\\d\\d:\\d\\d [+-]\\d{4}", "dd/MMM/yyyy:HH:mm:ss Z"),
  SYSLOG("^[A-Z][a-z]{2} [ \\d]\\d \\d\\d:\\d\\d:\\d\\d", "MMM [ ]d HH:mm:ss");

  private final Pattern pattern;
  private final String format;

  TimeStyle(String pattern, String format) {
    this.pattern = Pattern.compile(pattern);
    this.format = format;
  }

  /** The style that most of the lines have, or ISO if they have none. */
  static TimeStyle of(List<String> lines) {
    return Arrays.stream(values())
        .max(comparingLong(style -> lines.stream().filter(style.pattern.asPredicate()).count()))
        .orElseThrow();
  }

  /** The time of {@code line}, or NULL. */
  String sql() {
    String text = "regexp_extract(line, r'" + pattern + "', 0)";
    return format.isEmpty()
        ? "try_cast(" + text + " AS TIMESTAMP)"
        : "try_to_timestamp(" + text + ", '" + format + "')";
  }
}
