package dev.bellows.kernels.internal.regex;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The backtracker's shortcuts for patterns that parse logs, on rows that nearly fit them. */
class LogPatternTest {
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final String IPV4 = OCTET + "(?:\\." + OCTET + "){3}";
  private static final String HEX = "[0-9a-f]{1,4}";
  private static final String IPV6 =
      ("(?:(?:" + HEX + ":){7}" + HEX)
          + ("|(?:" + HEX + ":){6}" + IPV4)
          + ("|(?:" + HEX + ":){1,5}(?::" + HEX + "){1,2}")
          + ("|::(?:" + HEX + ":)?(?:" + IPV4 + "|" + HEX + "))");

  private static final List<Row> ROWS =
      Stream.of(
              "10.0.0.1 - \"GET /a?q=\"x\" HTTP/1.1\" 200 \"Mozilla/5.0 (X11; Linux) é\"",
              "1:2:3:4:5:6:7:8 - \"POST /接続 HTTP/2\" 404 \"-\"",
              "1:2:3:4:5:6:10.0.0.256 fe80::1:2 - \"\" 1 \"\"",
              "::ffff:192.168.0.1 - \"a line\nbreak\" 301 \"and\u2028another\" \"\t\f\"",
              "::1 - \"no end to this quotation",
              "12345678901234567890:a 1234567890123456-b 123456789012345:c 1é 12:",
              "key=value,other=a;b,last=éé→;x=,")
          .map(Row::of)
          .toList();

  @ParameterizedTest
  @ValueSource(
      strings = {
        // Long enough to be cut into routines.
        "(?:(" + IPV6 + ")|(" + IPV4 + ")) - \"(.*?)\" (\\d+) \"(?:-|(.*?))\"",
        "(?:(" + IPV6 + "|" + IPV4 + ") )+-",
        "(?<![\\d:])(?>" + IPV6 + "|" + IPV4 + ")(?!\\d)",
        // A delimiter rules out a choice, or must not.
        "\\d+:a|\\d+-b|\\d{2,}:c",
        "\\d+:a|\\d+-b|\\d\\d",
        "\\d+:a|\\d+-b|\\d+é",
        "\\d+:a|\\d(?=2)\\d*-b|\\d*(?:x)?:",
        // A lazy run passes what cannot start the rest.
        "\"(.*?)\" \\d",
        "=(.+?)[,;]",
        "=(.{2,}?)→",
        "(\\w*?)\\b[:=]",
        "\"(.*?)$",
        // Runs that end at one of two ranges.
        "[^\"\\n]+\"",
        "([^,;]*);",
        "([^\\s=]+)="
      })
  void agreesWithJava(String pattern) {
    Differential differential = new Differential(1);
    differential.check(pattern, ROWS);
    differential.coverage.assertAnswered(0.9, Subject.FOR_ANY_PATTERN);
  }
}
