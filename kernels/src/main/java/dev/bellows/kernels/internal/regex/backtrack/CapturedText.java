package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Node.CaseRule;
import dev.bellows.kernels.internal.text.Utf8;

/** Compares what a group captured with the text at a later position, for a back-reference. */
final class CapturedText {
  private static final int CASE_BIT = 'a' - 'A';

  private CapturedText() {}

  /**
   * Compares {@code row[start, end)} with the text at {@code at}.
   *
   * @return the end of the copy, or else {@code ~position} for the position of the first difference
   */
  static int compare(CaseRule caseRule, byte[] row, int start, int end, int at, int to) {
    if (caseRule == CaseRule.ANY_UNICODE_CASE) {
      return compareCharacters(row, start, end, at, to);
    } else if (end - start > to - at) {
      return ~at;
    }
    int copy = at;
    for (int original = start; original < end; original++, copy++) {
      int difference = row[original] ^ row[copy];
      if (difference != 0
          && !(caseRule == CaseRule.ANY_ASCII_CASE
              && difference == CASE_BIT
              && isAsciiLetter(row[copy]))) {
        return ~copy;
      }
    }
    return copy;
  }

  private static boolean isAsciiLetter(byte value) {
    int lower = value | CASE_BIT;
    return lower >= 'a' && lower <= 'z';
  }

  /** The cases of a letter can differ in length: the Kelvin sign has three bytes, and k has one. */
  private static int compareCharacters(byte[] row, int start, int end, int at, int to) {
    int copy = at;
    for (int original = start; original < end; ) {
      if (copy == to) {
        return ~copy;
      }
      int expected = Utf8.decode(row, original, end);
      int found = Utf8.decode(row, copy, to);
      if (expected != found && fold(expected) != fold(found)) {
        return ~copy;
      }
      original += Utf8.length(expected);
      copy += Utf8.length(found);
    }
    return copy;
  }

  private static int fold(int decoded) {
    return Character.toLowerCase(Character.toUpperCase(Utf8.codePoint(decoded)));
  }
}
