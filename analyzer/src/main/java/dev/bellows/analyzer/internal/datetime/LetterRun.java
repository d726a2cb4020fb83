package dev.bellows.analyzer.internal.datetime;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.datetime.Element.Fraction;
import dev.bellows.analyzer.internal.datetime.Element.Names;
import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import dev.bellows.analyzer.internal.datetime.Element.Offset;
import dev.bellows.analyzer.internal.datetime.Element.Sign;
import dev.bellows.analyzer.internal.datetime.Element.ZoneText;
import java.time.LocalTime;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The meaning of {@code count} equal letters at {@code offset} in a format for parsing. */
record LetterRun(String format, int offset, int count) {
  private static final int MAX_DIGITS = 19;

  Element element() {
    return switch (letter()) {
      case 'y' -> year();
      case 'M', 'L' ->
          atMost(4) <= 2 ? twoDigits(Field.MONTH) : names(Field.MONTH, List.of(Month.values()), 1);
      case 'd' -> twoDigits(Field.DAY);
      case 'D' ->
          atMost(3) == 1
              ? anyDigits(Field.DAY_OF_YEAR)
              : new Numeral(Field.DAY_OF_YEAR, count, 3, Sign.NONE, 0, 0);
      case 'H' -> twoDigits(Field.HOUR);
      case 'k' -> twoDigits(Field.CLOCK_HOUR);
      case 'K' -> twoDigits(Field.HALF_DAY_HOUR);
      case 'h' -> twoDigits(Field.HALF_DAY_CLOCK_HOUR);
      case 'a' -> halfDay();
      case 'm' -> twoDigits(Field.MINUTE);
      case 's' -> twoDigits(Field.SECOND);
      case 'S' -> new Fraction(atMost(9));
      case 'X', 'x' ->
          new Offset(
              atMost(5) == 1 ? 1 : 2, count > 3 ? 3 : 2, count == 3 || count == 5, letter() == 'X');
      case 'Z' -> rfcOffset();
      case 'O' -> gmtOffset();
      case 'V' -> zoneId();
      case 'z' -> atMost(4) == 4 ? ZoneText.FULL_NAME : ZoneText.SHORT_NAME;
      default -> throw otherLetter();
    };
  }

  char letter() {
    return format.charAt(offset);
  }

  private String letters() {
    return format.substring(offset, offset + count);
  }

  private Element year() {
    if (count > 6) {
      throw wrongCount("at most 6 times", 4);
    }
    return count == 2
        ? new Numeral(Field.YEAR, 2, 2, Sign.NONE, 0, 2000)
        : new Numeral(
            Field.YEAR, count, MAX_DIGITS, count < 4 ? Sign.MINUS : Sign.PLUS_IF_WIDE, 0, 0);
  }

  private Element twoDigits(Field field) {
    return atMost(2) == 1 ? anyDigits(field) : new Numeral(field, 2, 2, Sign.NONE, 0, 0);
  }

  private static Element anyDigits(Field field) {
    return new Numeral(field, 1, MAX_DIGITS, Sign.MINUS, 0, 0);
  }

  private Element halfDay() {
    requireOnce();
    return names(Field.HALF_DAY, List.of(LocalTime.MIDNIGHT, LocalTime.NOON), 0);
  }

  /** The names come from the running JDK, whose locale data a user can replace. */
  private Element names(Field field, List<? extends TemporalAccessor> values, int firstValue) {
    DateTimeFormatter printer = DateTimeFormatter.ofPattern(letters(), Locale.US);
    List<String> names = values.stream().map(printer::format).toList();
    if (!names.stream().allMatch(name -> name.matches("[A-Za-z]+"))) {
      throw refusal(
          ReasonCode.FORMAT_LOCALE_DATA,
          "This JVM's US names for '%s' are not plain letters; use its default locale providers."
              .formatted(letters()),
          null);
    }
    return new Names(field, names, firstValue);
  }

  private Element rfcOffset() {
    return switch (atMost(5)) {
      case 4 -> ZoneText.FULL_GMT_OFFSET;
      case 5 -> new Offset(2, 3, true, true);
      default -> new Offset(2, 2, false, false);
    };
  }

  private Element gmtOffset() {
    if (count != 1 && count != 4) {
      throw wrongCount("once or 4 times", 4);
    }
    return count == 1 ? ZoneText.SHORT_GMT_OFFSET : ZoneText.FULL_GMT_OFFSET;
  }

  private Element zoneId() {
    if (count != 2) {
      throw wrongCount("exactly twice", 2);
    }
    return ZoneText.ID;
  }

  void requireOnce() {
    if (count > 1) {
      throw wrongCount("only once", 1);
    }
  }

  int atMost(int limit) {
    if (count > limit) {
      // After the seconds and a point, "sss" is a slip for "SSS".
      boolean meansFraction = letter() != 'S' && format.startsWith("ss.", offset - 3);
      throw meansFraction
          ? wrongCount("at most %d times".formatted(limit), "S".repeat(count))
          : wrongCount("at most %d times".formatted(limit), limit);
    }
    return count;
  }

  private RefusedException wrongCount(String allowed, int betterCount) {
    return wrongCount(allowed, String.valueOf(letter()).repeat(betterCount));
  }

  private RefusedException wrongCount(String allowed, String better) {
    return refusal(
        ReasonCode.FORMAT_LETTER_COUNT,
        "Spark rejects '%s', since '%c' may stand %s; write '%s'."
            .formatted(letters(), letter(), allowed, better),
        better);
  }

  private RefusedException otherLetter() {
    return switch (letter()) {
      case 'Y', 'u' -> banned("write 'y' for the year", "y".repeat(count));
      case 'n' -> banned("write 'S' for each digit of a fraction", "S".repeat(9));
      case 'E', 'e', 'c' -> banned("cut the day of the week from the text and the format", null);
      case 'W', 'w', 'F', 'Q', 'q', 'A', 'B', 'N', 'p' -> banned("remove it", null);
      case 'G', 'g', 'v' ->
          refusal(
              ReasonCode.FORMAT_RARE_LETTER,
              "No kernel reads '%c'; cut that field from the text and the format."
                  .formatted(letter()),
              null);
      default ->
          refusal(
              ReasonCode.FORMAT_UNKNOWN_LETTER,
              "Spark rejects the unknown letter '%c'; put literal text in single quotes."
                  .formatted(letter()),
              // Other letters tend to be fields of another dialect, such as the I of HH24:MI.
              letters().equals("T") ? "'T'" : null);
    };
  }

  private RefusedException banned(String advice, @Nullable String better) {
    return refusal(
        ReasonCode.FORMAT_BANNED_LETTER,
        "Spark does not parse with the letter '%c'; %s.".formatted(letter(), advice),
        better);
  }

  RefusedException refusal(ReasonCode code, String message, @Nullable String better) {
    String rewrite =
        better == null
            ? null
            : format.substring(0, offset) + better + format.substring(offset + count);
    return new RefusedException(new Refusal(code, offset, message, rewrite));
  }
}
