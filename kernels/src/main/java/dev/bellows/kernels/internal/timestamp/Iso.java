package dev.bellows.kernels.internal.timestamp;

import static dev.bellows.kernels.internal.timestamp.Digits.byteAt;
import static dev.bellows.kernels.internal.timestamp.Gregorian.NONE;

import dev.bellows.kernels.internal.Words;

/** The parts of {@code 2021-03-04 05:06:07.123+05:30}, each checked and decoded as a word. */
public final class Iso {
  public static final int DATE_LENGTH = "0000-00-00".length();
  public static final int MINUTES_LENGTH = "0000-00-00 00:00".length();
  public static final int SECONDS_LENGTH = "0000-00-00 00:00:00".length();
  public static final int OFFSET_LENGTH = "+00:00".length();

  private static final long YEAR_MONTH = Digits.template("0000-00-");
  private static final long YEAR_MONTH_SLACK = Digits.slack("0000-00-");
  private static final long TIME = Digits.template("00:00:00");
  private static final long TIME_SLACK = Digits.slack("00:00:00");
  private static final long ZERO_SECONDS = Digits.template(":00") << 40;
  private static final long DAY = Digits.template("00");
  private static final long DAY_SLACK = Digits.slack("00");

  /** The bytes of a time's pairs that hold the hour, the minute and the second. */
  private static final long TIME_FIELDS = 0xFFL | (0xFFL << 24) | (0xFFL << 48);

  private static final long TIME_FIELDS_SLACK =
      (127L - 23) | ((127L - 59) << 24) | ((127L - 59) << 48);

  private Iso() {}

  /** The epoch day of a valid date at the start of the row at {@code from}, or {@code NONE}. */
  public static int epochDay(byte[] bytes, int from) {
    long values = Words.get(bytes, from) ^ YEAR_MONTH;
    long day = Digits.twoBytes(bytes, from + 8) ^ DAY;
    if ((Digits.misfits(values, YEAR_MONTH_SLACK) | Digits.misfits(day, DAY_SLACK)) != 0) {
      return NONE;
    }
    long pairs = Digits.pairs(values);
    int year = byteAt(pairs, 0) * 100 + byteAt(pairs, 2);
    return Gregorian.epochDayOrNone(year, byteAt(pairs, 5), byteAt(Digits.pairs(day), 0));
  }

  /** The second of the day of a valid time after the date, or {@code NONE}. */
  public static int secondOfDay(byte[] bytes, int from) {
    return time(Words.get(bytes, from + SECONDS_LENGTH - 8));
  }

  /** The same for a time without seconds. */
  public static int secondOfDayToMinutes(byte[] bytes, int from) {
    return time((Words.get(bytes, from + MINUTES_LENGTH - 8) >>> 24) | ZERO_SECONDS);
  }

  /** The seconds of a valid {@code +05:30} in the six bytes at {@code at}, or {@code NONE}. */
  public static int offset(byte[] bytes, int at) {
    int seconds = Gregorian.offsetSeconds(Digits.two(bytes, at + 1), Digits.two(bytes, at + 4), 0);
    return seconds >= 0 && Digits.isSign(bytes[at]) && bytes[at + 3] == ':'
        ? Digits.signum(bytes[at]) * seconds
        : NONE;
  }

  /** Whether the rest of the row is a {@code Z}. */
  public static boolean isZulu(byte[] bytes, int at, int to) {
    return to - at == 1 && bytes[at] == 'Z';
  }

  /** The seconds of a {@code Z} or a valid {@code +05:30} that ends the row, or {@code NONE}. */
  public static int offsetOrZulu(byte[] bytes, int at, int to) {
    return isZulu(bytes, at, to) ? 0 : to - at == OFFSET_LENGTH ? offset(bytes, at) : NONE;
  }

  /** Up to seven bytes of the row that follow a decimal point. Needs {@code to >= 8}. */
  public static long fractionWord(byte[] bytes, int point, int to) {
    return Digits.clippedWord(bytes, point, to) >>> 8;
  }

  /** The microseconds that the leading digits of a {@link #fractionWord} stand for. */
  public static int micros(long fractionWord) {
    return Digits.micros(fractionWord, Digits.countLeading(fractionWord));
  }

  /** The index after the digits that follow a decimal point, however many they are. */
  public static int fractionEnd(byte[] bytes, int point, int to, long fractionWord) {
    int digits = Digits.countLeading(fractionWord);
    return digits < 7 ? point + 1 + digits : Digits.skip(bytes, point + 8, to);
  }

  private static int time(long word) {
    long values = word ^ TIME;
    long fields = Digits.pairs(values) & TIME_FIELDS;
    if ((Digits.misfits(values, TIME_SLACK) | Digits.misfits(fields, TIME_FIELDS_SLACK)) != 0) {
      return NONE;
    }
    // One product adds 60 times the hour to the minute.
    int minutes = (int) ((fields * ((60 << 24) + 1)) >>> 24) & 0xFFF;
    return minutes * 60 + (int) (fields >>> 48);
  }
}
