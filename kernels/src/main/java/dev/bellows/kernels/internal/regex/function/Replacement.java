package dev.bellows.kernels.internal.regex.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A replacement as {@code Matcher.appendReplacement} reads it: text, a group, text, and so on.
 *
 * @param texts one more than there are groups
 */
record Replacement(List<String> texts, List<Integer> groups) {
  /** Empty if Java rejects the replacement, which it does only once a row matches. */
  static Optional<Replacement> parse(String replacement, Regex regex) {
    List<String> texts = new ArrayList<>();
    List<Integer> groups = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < replacement.length(); ) {
      char symbol = replacement.charAt(at++);
      if (symbol != '\\' && symbol != '$') {
        text.append(symbol);
      } else if (at == replacement.length()) {
        return Optional.empty();
      } else if (symbol == '\\') {
        text.append(replacement.charAt(at++));
      } else {
        int end = endOfReference(replacement, at, regex.groupCount());
        int group = end < 0 ? -1 : group(replacement.substring(at, end), regex);
        if (group < 0 || group > regex.groupCount()) {
          return Optional.empty();
        }
        texts.add(text.toString());
        groups.add(group);
        text.setLength(0);
        at = end;
      }
    }
    texts.add(text.toString());
    // Halves of a surrogate pair could meet in the result, which bytes cannot do.
    boolean whole = texts.stream().allMatch(UTF_8.newEncoder()::canEncode);
    return whole ? Optional.of(new Replacement(texts, groups)) : Optional.empty();
  }

  /** A number takes its first digit, and each further one that still names a group. */
  private static int endOfReference(String replacement, int start, int groupCount) {
    if (replacement.charAt(start) == '{') {
      int close = replacement.indexOf('}', start);
      return close < 0 ? -1 : close + 1;
    }
    int end = start;
    for (int number = 0; end < replacement.length(); end++) {
      int digit = replacement.charAt(end) - '0';
      number = 10 * number + digit;
      if (digit < 0 || digit > 9 || (end > start && number > groupCount)) {
        break;
      }
    }
    return end == start ? -1 : end;
  }

  private static int group(String reference, Regex regex) {
    return reference.startsWith("{")
        ? regex.groupNames().getOrDefault(reference.substring(1, reference.length() - 1), -1)
        : Integer.parseInt(reference);
  }
}
