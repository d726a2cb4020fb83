package dev.bellows.kernels.internal.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Words;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What Spark's function makes of each character, in one locale and one {@linkplain Probe kind of
 * row}. Threads share it. A page of it is filled when a row first has one of its characters.
 *
 * <p>An <em>entry</em> has up to seven bytes of UTF-8, and their number in its highest byte. A
 * character has two: for inside a word, and for after a space.
 *
 * <p>Unicode has three rules that look at a character's neighbours. A capital sigma has a form of
 * its own at the end of a word. In Turkish, Azerbaijani and Lithuanian, a combining mark changes
 * the I before it. And in Greek, ICU moves accents as it makes capitals. The table asks Spark which
 * of them apply, and has no bytes for the characters concerned.
 */
final class CharacterTable {
  /** The entry of a character that is left to Spark. */
  static final long DECLINED = -1;

  /** The entry of a capital sigma that is {@link #finalSigma} or {@link #medialSigma}. */
  static final long SIGMA = -2;

  /** The entry of some of the characters that stay as they are. */
  static final long UNCHANGED = -3;

  static final int TWO_BYTES_END = 0x800;
  static final int LENGTH_SHIFT = Long.SIZE - Byte.SIZE;
  static final int PAGE_BITS = 8;
  static final int PAGE_BYTES = (2 * Long.BYTES) << PAGE_BITS;
  static final int INDEX_BYTES = Integer.BYTES * (Character.MAX_CODE_POINT >>> PAGE_BITS);

  private static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final char CAPITAL_SIGMA = '\u03a3';
  private static final char DOT_ABOVE = '\u0307';
  private static final char ACUTE = '\u0301';

  /** Its field is final, so a thread that sees a page sees its entries. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Page(long[] entries) {}

  /** Most pages are this one, and take no memory. */
  private static final Page UNCHANGED_PAGE = new Page(new long[0]);

  final long finalSigma;
  final long medialSigma;

  private final Locale locale = Locale.getDefault();

  private final boolean ofAsciiRows;
  private final boolean marksJoin;
  private final boolean greekJoins;
  private final @Nullable Page[] pages;
  private volatile Page first;

  CharacterTable(UnaryOperator<String> spark, boolean ofAsciiRows) {
    this.ofAsciiRows = ofAsciiRows;
    Probe inside = Probe.insideAWord(spark, ofAsciiRows);
    marksJoin =
        inside.joins('I', DOT_ABOVE) || inside.joins('I', ACUTE) || inside.joins('i', DOT_ABOVE);
    greekJoins = inside.joins('\u03ac', '\u03b9');
    finalSigma = entryOf(inside.map(String.valueOf(CAPITAL_SIGMA)));
    String beforeALetter = inside.map(CAPITAL_SIGMA + "a");
    medialSigma =
        beforeALetter != null && inside.joins(CAPITAL_SIGMA, 'a')
            ? entryOf(beforeALetter.substring(0, 1))
            : finalSigma;
    pages = new Page[ofAsciiRows ? 0 : (Character.MAX_CODE_POINT >>> PAGE_BITS) + 1];
    first = new Page(ask(spark, 0, 0x80));
  }

  /**
   * The entries of the first characters, at twice a character's value: those of ASCII, and of all
   * that take two bytes once a row has had one.
   */
  long[] first() {
    return first.entries;
  }

  /**
   * The entry of any character, for which Spark may have to be asked.
   *
   * @param afterSpace 1 or 0
   */
  long entry(int codePoint, int afterSpace, UnaryOperator<String> spark) {
    if (codePoint < TWO_BYTES_END) {
      if (2 * codePoint >= first.entries.length) {
        Page longer = new Page(ask(spark, 0, TWO_BYTES_END));
        first = isCurrent() ? longer : first;
      }
      long[] entries = first.entries;
      return 2 * codePoint < entries.length ? entries[2 * codePoint + afterSpace] : DECLINED;
    }
    Page page = pages[codePoint >>> PAGE_BITS];
    page = page != null ? page : fill(codePoint, spark);
    if (page == null) {
      return DECLINED;
    }
    return page.entries.length == 0
        ? UNCHANGED
        : page.entries[2 * (codePoint & (PAGE_SIZE - 1)) + afterSpace];
  }

  /** Whether a character's page is filled, and changes nothing. */
  boolean isKnownUnchanged(int codePoint) {
    Page page = pages[codePoint >>> PAGE_BITS];
    return page != null && page.entries.length == 0;
  }

  /** Whether the JVM's locale is still the table's. Spark reads it for each row. */
  @SuppressWarnings("ReferenceEquality") // Only spares a call.
  boolean isCurrent() {
    Locale now = Locale.getDefault();
    return now == locale || now.equals(locale);
  }

  private @Nullable Page fill(int codePoint, UnaryOperator<String> spark) {
    int start = codePoint & -PAGE_SIZE;
    long[] entries = ask(spark, start, PAGE_SIZE);
    if (!isCurrent()) {
      return null;
    }
    boolean changes =
        IntStream.range(0, entries.length)
            .anyMatch(i -> entries[i] != entryOf(Character.toString(start + i / 2)));
    Page page = changes ? new Page(entries) : UNCHANGED_PAGE;
    pages[codePoint >>> PAGE_BITS] = page;
    return page;
  }

  private long[] ask(UnaryOperator<String> spark, int start, int count) {
    Probe inside = Probe.insideAWord(spark, ofAsciiRows);
    Probe afterSpace = Probe.afterASpace(spark, ofAsciiRows);
    long[] entries = new long[2 * count];
    for (int i = 0; i < count; i++) {
      String character = Character.toString(start + i);
      boolean alone = !joinsNeighbours(start + i);
      entries[2 * i] = alone ? entryOf(inside.map(character)) : DECLINED;
      entries[2 * i + 1] = alone ? entryOf(afterSpace.map(character)) : DECLINED;
      if (alone && start + i == CAPITAL_SIGMA && medialSigma != finalSigma) {
        entries[2 * i] = SIGMA;
      }
    }
    return entries;
  }

  private boolean joinsNeighbours(int codePoint) {
    int type = Character.getType(codePoint);
    // ICU may know a mark that this JVM does not. None lies among or after the emoji.
    boolean mayBeAMark =
        type == Character.NON_SPACING_MARK || (type == Character.UNASSIGNED && codePoint < 0x1F000);
    return ((marksJoin || greekJoins) && mayBeAMark) || (greekJoins && isGreek(codePoint));
  }

  private static boolean isGreek(int codePoint) {
    Character.UnicodeBlock block = Character.UnicodeBlock.of(codePoint);
    return Character.UnicodeBlock.GREEK.equals(block)
        || Character.UnicodeScript.of(codePoint) == Character.UnicodeScript.GREEK;
  }

  private static long entryOf(@Nullable String text) {
    byte[] bytes = text == null ? null : text.getBytes(UTF_8);
    return bytes == null || bytes.length >= Long.BYTES
        ? DECLINED
        : Words.getPadded(bytes, 0) | (long) bytes.length << LENGTH_SHIFT;
  }
}
