package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Learns what a class means from the running JDK's own matcher, so that its Unicode version and its
 * corrections hold here too.
 */
final class JdkClasses {
  private static final int PLANE = 0x10000;
  private static final int MOST_KEPT = 256;
  private static final Map<String, CodePointSet> KNOWN = new ConcurrentHashMap<>();

  /** JDK 17 takes each letter and digit for a word character, and later ones only ASCII's. */
  static final IntPredicate WORD_CHARACTERS =
      Pattern.compile("\\b").matcher("é").find()
          ? codePoint -> codePoint == '_' || Character.isLetterOrDigit(codePoint)
          : codePoint ->
              codePoint == '_' || (codePoint < 0x80 && Character.isLetterOrDigit(codePoint));

  private JdkClasses() {}

  /** Always the same object, so that kernels can share a table of it. */
  static IntPredicate unicodeWordCharacters() {
    return UnicodeWords.CHARACTERS;
  }

  /** Read on the first use of {@code (?U)}. */
  private static final class UnicodeWords {
    static final IntPredicate CHARACTERS = members("(?U)\\w")::contains;

    private UnicodeWords() {}
  }

  /**
   * The members of a class such as {@code \p{L}}.
   *
   * @throws java.util.regex.PatternSyntaxException if this JDK has no such class
   */
  static CodePointSet members(String syntax) {
    if (KNOWN.size() > MOST_KEPT) {
      KNOWN.clear();
    }
    return KNOWN.computeIfAbsent(syntax, key -> probe(Pattern.compile(key + "+")));
  }

  private static CodePointSet probe(Pattern run) {
    CodePointSet.Builder members = new CodePointSet.Builder();
    // Cutting the text here keeps a high surrogate from pairing with the low one after it.
    addMatching(run, 0, Character.MAX_HIGH_SURROGATE, members);
    addMatching(run, Character.MIN_LOW_SURROGATE, PLANE - 1, members);
    for (int start = PLANE; start <= Character.MAX_CODE_POINT; start += PLANE) {
      int nonCharacters = start + PLANE - 2;
      if (!isUniform(start / PLANE)) {
        addMatching(run, start, nonCharacters - 1, members);
      } else if (run.matcher(Character.toString(start)).matches()) {
        members.add(start, nonCharacters - 1);
      }
      addMatching(run, nonCharacters, nonCharacters + 1, members);
    }
    return members.build();
  }

  /**
   * Unicode leaves these planes unassigned or private, so one code point is tested for all of them.
   */
  private static boolean isUniform(int plane) {
    return plane > 3 && plane != 14;
  }

  private static void addMatching(Pattern run, int low, int high, CodePointSet.Builder members) {
    int width = Character.charCount(low);
    char[] text = new char[(high - low + 1) * width];
    for (int codePoint = low; codePoint <= high; codePoint++) {
      Character.toChars(codePoint, text, (codePoint - low) * width);
    }
    for (Matcher matcher = run.matcher(new String(text)); matcher.find(); ) {
      members.add(low + matcher.start() / width, low + matcher.end() / width - 1);
    }
  }
}
