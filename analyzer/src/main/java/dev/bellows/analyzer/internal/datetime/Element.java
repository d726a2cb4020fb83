package dev.bellows.analyzer.internal.datetime;

import java.util.List;

/**
 * A part of a format, as Spark configures {@code java.time} to parse it: strictly, ignoring case,
 * in the US locale. Each part takes what it can and never gives any back.
 *
 * <p>A printer writes every part, optional sections too, and all the digits of a fraction.
 */
public sealed interface Element {
  /** Text that stands for itself. */
  record Literal(String text) implements Element {}

  /**
   * A decimal number.
   *
   * @param reserved the digits that it leaves for the fixed-width numbers right after it
   * @param base what is added to it: 2000 for a two-digit year
   */
  record Numeral(Field field, int minDigits, int maxDigits, Sign sign, int reserved, int base)
      implements Element {
    Numeral reserving(int digits) {
      return new Numeral(field, minDigits, maxDigits, sign, digits, base);
    }
  }

  /** Which signs a {@link Numeral} takes. */
  enum Sign {
    NONE,
    MINUS,
    /** A minus, or a plus exactly when there are more digits than the minimum. */
    PLUS_IF_WIDE
  }

  /** A fraction of a second, without its point, of at least one digit. */
  record Fraction(int maxDigits) implements Element {}

  /** One of some words, which stand for consecutive values. For parsing they are ASCII letters. */
  record Names(Field field, List<String> names, int firstValue) implements Element {}

  /**
   * A sign and two digits each for hours, minutes and seconds.
   *
   * @param minParts 1 if the minutes may be missing, otherwise 2
   * @param maxParts 3 if seconds may follow, otherwise 2
   * @param zulu whether {@code Z} is accepted too
   */
  record Offset(int minParts, int maxParts, boolean colons, boolean zulu) implements Element {}

  /** A zone or an offset, in words that only the running JDK knows. */
  enum ZoneText implements Element {
    ID("VV"),
    SHORT_NAME("z"),
    FULL_NAME("zzzz"),
    SHORT_GMT_OFFSET("O"),
    FULL_GMT_OFFSET("OOOO");

    private final String letters;

    ZoneText(String letters) {
      this.letters = letters;
    }

    /** The pattern that reads this text alone. */
    public String letters() {
      return letters;
    }
  }

  /** A section in square brackets, which is skipped unless all of it fits. */
  record OptionalSection(List<Element> elements) implements Element {}
}
