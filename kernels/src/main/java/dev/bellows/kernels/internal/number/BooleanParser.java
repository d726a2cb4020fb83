package dev.bellows.kernels.internal.number;

import java.util.List;

/**
 * The cast to BOOLEAN: one of ten words, in any case. They are looked up in a table, because a
 * branch between true and false would be mispredicted half of the time.
 */
final class BooleanParser extends SparkTrimmedParser {
  private static final int LONGEST = "false".length();

  /** The five lowest bits of a word's first byte and its length tell the ten apart. */
  private static final int FIRST_BYTES = 32;

  private static final long[] WORDS = new long[(LONGEST + 1) * FIRST_BYTES];
  private static final byte[] VALUES = new byte[WORDS.length];

  static {
    List.of("f", "false", "n", "no", "0").forEach(word -> enter(word, 0));
    List.of("t", "true", "y", "yes", "1").forEach(word -> enter(word, 1));
  }

  BooleanParser(boolean trimsControls) {
    super(trimsControls);
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    if (to - from > LONGEST) {
      return MALFORMED;
    }
    long word = ShortWords.lowered(bytes, from, to);
    int slot = slot(word, to - from);
    return WORDS[slot] == word ? answer(VALUES[slot]) : MALFORMED;
  }

  private static void enter(String text, int value) {
    long word = ShortWords.of(text);
    int slot = slot(word, text.length());
    WORDS[slot] = word;
    VALUES[slot] = (byte) value;
  }

  private static int slot(long word, int length) {
    return length * FIRST_BYTES + ((int) word & (FIRST_BYTES - 1));
  }
}
