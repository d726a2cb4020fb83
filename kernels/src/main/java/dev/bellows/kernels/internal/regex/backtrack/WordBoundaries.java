package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.kernels.internal.regex.text.Neighbour;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;

/** Tests {@code \b} in valid UTF-8, with a table of what each character is. Threads share it. */
final class WordBoundaries {
  // What a character is. A byte of the table is 0 until a row has had that character.
  private static final byte WORD = 1;
  private static final byte OTHER = 2;
  private static final byte MARK = 3;

  private static final int MOST_MARKS = 32;
  private static final boolean[] ASCII_WORDS = new boolean[0x80];

  /** The parser has two meanings of a word character: with {@code (?U)} and without. */
  private static final Map<IntPredicate, WordBoundaries> BY_MEANING = new ConcurrentHashMap<>();

  static {
    for (int ascii = 0; ascii < ASCII_WORDS.length; ascii++) {
      ASCII_WORDS[ascii] = ascii == '_' || Character.isLetterOrDigit(ascii);
    }
  }

  private final IntPredicate wordCharacters;

  /** Threads race to fill it, with the same values. */
  private final byte[] kinds = new byte[Character.MIN_SUPPLEMENTARY_CODE_POINT];

  private WordBoundaries(IntPredicate wordCharacters) {
    this.wordCharacters = wordCharacters;
  }

  static WordBoundaries of(IntPredicate wordCharacters) {
    return BY_MEANING.computeIfAbsent(wordCharacters, WordBoundaries::new);
  }

  static boolean isAsciiWord(int ascii) {
    return ASCII_WORDS[ascii];
  }

  /** {@link Anchors#HOLDS}, {@link Anchors#FAILS} or {@link Anchors#UNKNOWN}. */
  int test(byte[] bytes, int from, int to, int at) {
    int previous = at == from ? from : Utf8.previous(bytes, at);
    byte before = at == from ? OTHER : kindAt(bytes, previous);
    byte after = at == to ? OTHER : kindAt(bytes, at);
    if (before == MARK) {
      before = kindOfBase(bytes, from, at);
    }
    if (after == MARK) {
      after = kindOfBase(bytes, from, at);
    }
    if (before == MARK || after == MARK) {
      return Anchors.UNKNOWN;
    }
    return before == after ? Anchors.FAILS : Anchors.HOLDS;
  }

  /** The end of the word characters from {@code start} on. No boundary lies among them. */
  int endOfWord(byte[] bytes, int start, int to) {
    int at = start;
    while (at < to) {
      byte lead = bytes[at];
      if (lead >= 0 ? !ASCII_WORDS[lead] : kindAt(bytes, at) != WORD) {
        break;
      }
      at += Utf8.lengthFromLead(lead);
    }
    return at;
  }

  private byte kindAt(byte[] bytes, int at) {
    int codePoint = Utf8.validCodePoint(bytes, at);
    byte known = codePoint < kinds.length ? kinds[codePoint] : 0;
    return known != 0 ? known : learn(codePoint);
  }

  private byte learn(int codePoint) {
    byte kind = wordCharacters.test(codePoint) ? WORD : Neighbour.isMark(codePoint) ? MARK : OTHER;
    if (codePoint < kinds.length) {
      kinds[codePoint] = kind;
    }
    return kind;
  }

  /**
   * An accent mark is a word character if the marks up to it follow a letter or digit. Java walks
   * back by UTF-16 units, so it takes a supplementary character for neither.
   *
   * @return {@link #MARK} for a run of marks so long that the walks would take quadratic time
   */
  private static byte kindOfBase(byte[] bytes, int from, int end) {
    int at = end;
    for (int marks = 0; marks < MOST_MARKS; marks++) {
      if (at == from) {
        return OTHER;
      }
      at = Utf8.previous(bytes, at);
      int codePoint = Utf8.validCodePoint(bytes, at);
      if (Character.isSupplementaryCodePoint(codePoint)) {
        return OTHER;
      } else if (!Neighbour.isMark(codePoint)) {
        return Character.isLetterOrDigit(codePoint) ? WORD : OTHER;
      }
    }
    return MARK;
  }
}
