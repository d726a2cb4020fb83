package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Row;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Makes random patterns, and rows that come close to matching them. */
final class Generator {
  private static final List<String> CHARACTERS =
      List.of(
          "a", "a", "a", "b", "b", "c", "A", "B", "k", "s", "0", "1", "_", " ", "-", ".", ",", "\n",
          "\r", "\r\n", "é", "É", "ß", "ẞ", "\u212A", "ſ", "İ", "я", "接", "\u0301", "\u0085",
          "\u2028", "\uFFFD", "😀", "𝐀", "\u00A0", "\t");

  /** Emoji, a letter and a mark of two UTF-16 units, and what stands beside them in chat. */
  private static final List<String> AROUND_PAIRS =
      List.of(
          "😀",
          "😀",
          "🚀",
          "𝐀",
          "\uDB40\uDD00",
          "\uFE0F",
          "\u200D",
          "a",
          "a",
          "b",
          " ",
          "é",
          "\n");

  private static final List<String> INVALID =
      List.of("80", "ff", "c3", "c080", "e282", "eda080", "eda0", "f09f98", "f4908080", "e08080");
  private static final List<String> ATOMS =
      List.of(
          ".",
          ".",
          "\\d",
          "\\w",
          "\\s",
          "\\D",
          "\\W",
          "\\S",
          "\\h",
          "\\v",
          "\\R",
          "[ab]",
          "[^a]",
          "[a-c]",
          "[^a-c ]",
          "[\\w.-]",
          "[^\\s,]",
          "[a-zé]",
          "[а-я]",
          "[^é]",
          "[a-z&&[^b]]",
          "\\p{L}",
          "\\P{L}",
          "\\p{Lu}",
          "\\p{So}",
          "\\p{Punct}",
          "\\p{IsHan}",
          "[😀a]",
          "[\\x00-\\uFFFF]",
          "[^\\x00-\\x7F]",
          "[\\u0080-\\uD7FF]",
          "\\x{1F600}",
          "\\u00e9",
          "\\uD83D[\\uDE00-\\uDEFF]",
          "(?:\\uDE00)",
          "\\Qa.\\E",
          "[\\s\\S]",
          "\\t",
          "[\\t\\f]",
          "[^\\x{10000}-\\x{10FFFF}]");
  private static final List<String> ANCHORS =
      List.of("^", "$", "^", "$", "\\b", "\\b", "\\B", "\\A", "\\z", "\\Z");
  private static final List<String> FLAGS =
      List.of("(?i)", "(?iu)", "(?s)", "(?m)", "(?d)", "(?md)", "(?U)", "(?-i)", "(?iU)", "(?-x)");
  private static final List<String> GROUPS =
      List.of("(", "(", "(", "(?:", "(?:", "(?:", "(?i:", "(?>", "(?=", "(?!", "(?<=", "(?<!");
  private static final List<String> GAPS =
      List.of(" ", " ", " ", "\n", "\t ", "#a)\n", "# \\\r", "#[\u2028");
  private static final List<String> COUNTS =
      List.of("*", "*", "+", "+", "?", "?", "{2}", "{0}", "{1}", "{0,2}", "{1,3}", "{2,}");
  private static final List<String> AMBIGUOUS_PARTS =
      List.of(
          "a+",
          "a*",
          "a+?",
          "[ab]+",
          "[ab]",
          "b?",
          "aa?",
          "(a|ab)",
          "(?:a+b?)+",
          "[^c]+",
          "(?=a)",
          "a{1,2}",
          "(?:[aé]+)+",
          "(a+)",
          "(?:a+|b)",
          " ?",
          "b",
          "a{2,}");
  private static final List<String> FRAMES_OF_LOOPS =
      List.of(
          "%s", "%s", "^%s", "%s|(.*)", "(?=%s).", "(?!%s).", "(?>%s)b", "(?:%s)+c", "(?:%s|)*b");

  private final Random random;
  private final List<String> literals = new ArrayList<>();
  private final List<Integer> closedGroups = new ArrayList<>();
  private int groups;
  private boolean refersBack;

  Generator(long seed) {
    random = new Random(seed);
  }

  String pattern() {
    literals.clear();
    closedGroups.clear();
    groups = 0;
    refersBack = random.nextInt(4) == 0;
    String flags = random.nextInt(4) == 0 ? pick(FLAGS) : "";
    String start = refersBack ? counted(group(1 + random.nextInt(2)), 3) : "";
    String pattern = flags + start + choice(random.nextInt(3));
    return random.nextInt(8) == 0 ? "(?x)" + withGaps(pattern) : pattern;
  }

  /** Puts white space and comments anywhere, inside escapes, counts and classes too. */
  private String withGaps(String pattern) {
    StringBuilder spaced = new StringBuilder();
    pattern
        .codePoints()
        .forEach(
            each -> spaced.appendCodePoint(each).append(random.nextInt(5) == 0 ? pick(GAPS) : ""));
    return spaced.toString();
  }

  /** Rows for the last pattern. The long ones reach the scanners' main loops. */
  List<Row> rows(int count) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      ByteArrayOutputStream row = new ByteArrayOutputStream();
      int kinds = i % 3 == 0 ? CHARACTERS.size() : 20;
      for (int parts = random.nextInt(8); parts > 0; parts--) {
        boolean literal = !literals.isEmpty() && random.nextInt(3) == 0;
        row.writeBytes(pick(literal ? literals : CHARACTERS.subList(0, kinds)).getBytes(UTF_8));
        if (refersBack && row.size() < 8 && random.nextInt(3) == 0) {
          String again = row.toString(UTF_8);
          row.writeBytes(
              (random.nextBoolean() ? again : again.toUpperCase(Locale.ROOT)).getBytes(UTF_8));
        }
        if (i % 9 == 0 && random.nextInt(4) == 0) {
          row.writeBytes(HexFormat.of().parseHex(pick(INVALID)));
        } else if (i % 7 == 0 && random.nextInt(4) == 0) {
          row.writeBytes("\n".repeat(random.nextInt(70)).getBytes(UTF_8));
        }
      }
      rows.add(Row.of(row.toByteArray()));
    }
    return rows;
  }

  /** Short rows, most of which hold a surrogate pair. */
  List<Row> rowsWithPairs(int count) {
    return rowsOf(AROUND_PAIRS, 5, count);
  }

  /** Rows of up to {@code longest} of these parts. */
  List<Row> rowsOf(List<String> parts, int longest, int count) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      StringBuilder row = new StringBuilder();
      for (int left = 1 + random.nextInt(longest); left > 0; left--) {
        row.append(pick(parts));
      }
      rows.add(Row.of(row.toString()));
    }
    return rows;
  }

  /** A loop whose body can take the same text in many ways, and then something that often fails. */
  String nestedRepeat() {
    String body = pick(AMBIGUOUS_PARTS);
    for (int more = random.nextInt(3); more > 0; more--) {
      body += pick(List.of("", "", "|")) + pick(AMBIGUOUS_PARTS);
    }
    String loop = pick(List.of("(", "(?:")) + body + ")" + pick(List.of("+", "*", "+?", "{2,}"));
    String end = pick(List.of("c", "c", "$", "b\\b", "(?!a)", "ab", "é"));
    return pick(FRAMES_OF_LOOPS).formatted(loop + end);
  }

  /** A pattern whose start rules out later starts in the same word or run, once it has failed. */
  String startingWithRun() {
    String run =
        pick(List.of("a", "[ab]", "\\w", "\\p{L}", "[^ ]", "."))
            + pick(List.of("+", "*", "{5}", "{6,}", "{2,6}", "{0,5}"))
            + pick(List.of("", "", "?", "+"));
    String frame =
        pick(
            List.of(
                "%s",
                "(%s)",
                "\\b%s",
                "(?U)\\b(%s)",
                "(%s) ?\\1",
                "\\b(%s) \\1",
                "(?i)\\b(%s)[ ,]+\\1",
                "(%s) \\1"));
    return frame.formatted(run) + pick(List.of("", "b", " ", "\\b", "$", "(?!a)", "é", "(?<=b)"));
  }

  private String choice(int depth) {
    StringBuilder pattern = new StringBuilder();
    int branches = random.nextInt(3) == 0 ? 2 + random.nextInt(3) : 1;
    for (int branch = 0; branch < branches; branch++) {
      pattern.append(branch > 0 ? "|" : "");
      for (int items = random.nextInt(12) == 0 ? 0 : 1 + random.nextInt(4); items > 0; items--) {
        pattern.append(item(depth));
      }
    }
    return pattern.toString();
  }

  private String item(int depth) {
    int kind = random.nextInt(depth > 0 ? 28 : 20);
    if (kind == 0 && random.nextInt(3) == 0) {
      return pick(FLAGS);
    } else if (refersBack && !closedGroups.isEmpty() && random.nextInt(3) == 0) {
      return counted(backReference(), 3);
    } else if (kind < 3) {
      return counted(pick(ANCHORS), 20);
    }
    return counted(kind < 10 ? pick(ATOMS) : kind < 20 ? literal() : group(depth), 3);
  }

  private String counted(String atom, int oneIn) {
    return random.nextInt(oneIn) > 0
        ? atom
        : atom + pick(COUNTS) + pick(List.of("", "", "", "", "?", "?", "+"));
  }

  private String group(int depth) {
    String opening = refersBack && random.nextBoolean() ? "(" : pick(GROUPS);
    if (!opening.equals("(")) {
      return opening + choice(depth - 1) + ")";
    }
    int number = ++groups;
    String body = refersBack && random.nextBoolean() ? item(depth - 1) : choice(depth - 1);
    closedGroups.add(number);
    return (number % 2 == 0 ? "(?<g" + number + ">" : "(") + body + ")";
  }

  private String backReference() {
    int number = closedGroups.get(random.nextInt(closedGroups.size()));
    return number % 2 == 0 && random.nextBoolean() ? "\\k<g" + number + ">" : "\\" + number;
  }

  private String literal() {
    StringBuilder text = new StringBuilder();
    for (int length = random.nextInt(4) == 0 ? 2 + random.nextInt(5) : 1; length > 0; length--) {
      text.append(pick(CHARACTERS.subList(0, random.nextInt(5) == 0 ? CHARACTERS.size() : 8)));
    }
    literals.add(text.toString());
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
