package dev.bellows.kernels.internal.text;

import dev.bellows.kernels.internal.Words;

/**
 * Validates UTF-8 with a shift DFA, which takes no branch on the length of a character. A state is
 * a distance to shift by, and a byte's word in the table has each state's successor at that
 * distance.
 */
final class Utf8Validator {
  private static final int STATE_BITS = 6;
  private static final int STATE_MASK = (1 << STATE_BITS) - 1;

  // A transition that is not listed leads to state 0, which is never left.
  private static final int BETWEEN_CHARACTERS = STATE_BITS;
  private static final int ONE_MORE = 2 * STATE_BITS;
  private static final int TWO_MORE = 3 * STATE_BITS;
  private static final int THREE_MORE = 4 * STATE_BITS;

  // After these lead bytes, the second byte has a narrower range.
  private static final int AFTER_E0 = 5 * STATE_BITS;
  private static final int AFTER_ED = 6 * STATE_BITS;
  private static final int AFTER_F0 = 7 * STATE_BITS;
  private static final int AFTER_F4 = 8 * STATE_BITS;

  private static final long[] SUCCESSORS = new long[256];

  static {
    allow(BETWEEN_CHARACTERS, 0x00, 0x7F, BETWEEN_CHARACTERS);
    allow(BETWEEN_CHARACTERS, 0xC2, 0xDF, ONE_MORE);
    allow(BETWEEN_CHARACTERS, 0xE0, 0xE0, AFTER_E0);
    allow(BETWEEN_CHARACTERS, 0xE1, 0xEC, TWO_MORE);
    allow(BETWEEN_CHARACTERS, 0xED, 0xED, AFTER_ED);
    allow(BETWEEN_CHARACTERS, 0xEE, 0xEF, TWO_MORE);
    allow(BETWEEN_CHARACTERS, 0xF0, 0xF0, AFTER_F0);
    allow(BETWEEN_CHARACTERS, 0xF1, 0xF3, THREE_MORE);
    allow(BETWEEN_CHARACTERS, 0xF4, 0xF4, AFTER_F4);
    allow(ONE_MORE, 0x80, 0xBF, BETWEEN_CHARACTERS);
    allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
    allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
    allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
    allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
    allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
    allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
  }

  private Utf8Validator() {}

  private static void allow(int state, int low, int high, int successor) {
    for (int value = low; value <= high; value++) {
      SUCCESSORS[value] |= (long) successor << state;
    }
  }

  /**
   * The state after a word of ASCII and valid characters of two bytes, as in Greek or Cyrillic, or
   * 0 for any other word.
   */
  private static long afterCharactersOfTwoBytes(long word, long state) {
    long high = word & Words.TOP_BITS;
    long leads = high & word << 1;
    // C0 and C1 have none of these four bits, and the leads of longer characters have the next.
    long validLeads = ((word & 0x1E * Words.ONES) + 0x7F * Words.ONES) & ~(word << 2);
    long expected = leads << Byte.SIZE | (state == ONE_MORE ? 0x80 : 0);
    long faults = (leads & ~validLeads) | (expected ^ high ^ leads);
    return faults != 0 || state == 0 || state > ONE_MORE
        ? 0
        : BETWEEN_CHARACTERS + (ONE_MORE - BETWEEN_CHARACTERS) * (leads >>> (Long.SIZE - 1));
  }

  /** {@link Utf8#BASIC}, {@link Utf8#SUPPLEMENTARY} or {@link Utf8#INVALID}. */
  static int classify(byte[] bytes, int from, int to) {
    long state = BETWEEN_CHARACTERS;
    long leadsOfPairs = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Words.getPadded(bytes, at);
      if (to - at < Long.BYTES) {
        word &= ~(-1L << (Byte.SIZE * (to - at)));
      }
      if ((word & Words.TOP_BITS) == 0) {
        // One ASCII byte does to a state what any number do.
        state = SUCCESSORS[0] >>> state;
        at = Utf8.skipAsciiBlocks(bytes, at + Long.BYTES, to) - Long.BYTES;
        continue;
      }
      long afterTwos = afterCharactersOfTwoBytes(word, state & STATE_MASK);
      if (afterTwos != 0) {
        state = afterTwos;
        continue;
      }
      leadsOfPairs |= Utf8.markLeadsOfPairs(word);
      for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
        state = SUCCESSORS[(int) (word >>> shift) & 0xFF] >>> state;
      }
    }
    if ((state & STATE_MASK) != BETWEEN_CHARACTERS) {
      return Utf8.INVALID;
    }
    return leadsOfPairs == 0 ? Utf8.BASIC : Utf8.SUPPLEMENTARY;
  }
}
