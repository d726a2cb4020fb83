package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element;
import dev.bellows.analyzer.internal.datetime.Element.Fraction;
import dev.bellows.analyzer.internal.datetime.Element.Literal;
import dev.bellows.analyzer.internal.datetime.FormatOracle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What varies among the formats that {@link IsoFormat} reads.
 *
 * @param gap what stands between the date and the time, or 0 for a date alone
 * @param point what stands before the fraction, or 0 if there is none
 * @param endsInOffset whether the format ends in {@code XXX}
 * @param endsInLiteral whether it ends in {@code 'Z'}
 */
record IsoShape(
    byte gap, byte point, int maxFractionDigits, boolean endsInOffset, boolean endsInLiteral) {
  private static final byte ABSENT = 0;
  private static final List<Element> DATE = elements("yyyy-MM-dd");
  private static final List<Element> TIME = elements("HH:mm:ss");
  private static final List<Element> OFFSET = elements("XXX");
  private static final List<Element> LITERAL_Z = elements("'Z'");

  /** Empty for a format that is not in the ISO order. */
  static Optional<IsoShape> of(List<Element> format) {
    if (format.equals(DATE)) {
      return Optional.of(new IsoShape(ABSENT, ABSENT, 0, false, false));
    }
    byte gap = oneOf(" T", format, DATE.size());
    int at = DATE.size() + 1;
    if (gap == ABSENT || !has(DATE, format, 0) || !has(TIME, format, at)) {
      return Optional.empty();
    }
    at += TIME.size();

    byte point = oneOf(".,", format, at);
    int digits = 0;
    if (point != ABSENT
        && at + 1 < format.size()
        && format.get(at + 1) instanceof Fraction fraction) {
      digits = fraction.maxDigits();
      at += 2;
    }

    List<Element> end = format.subList(at, format.size());
    return end.isEmpty() || end.equals(OFFSET) || end.equals(LITERAL_Z)
        ? Optional.of(new IsoShape(gap, point, digits, end.equals(OFFSET), end.equals(LITERAL_Z)))
        : Optional.empty();
  }

  private static boolean has(List<Element> part, List<Element> format, int at) {
    return at + part.size() <= format.size() && format.subList(at, at + part.size()).equals(part);
  }

  /** The literal at an index, if it is one of these characters; otherwise {@link #ABSENT}. */
  private static byte oneOf(String characters, List<Element> format, int at) {
    return at < format.size()
            && format.get(at) instanceof Literal literal
            && literal.text().length() == 1
            && characters.contains(literal.text())
        ? (byte) literal.text().charAt(0)
        : ABSENT;
  }

  private static List<Element> elements(String format) {
    return Objects.requireNonNull(FormatOracle.judge(format).product());
  }
}
