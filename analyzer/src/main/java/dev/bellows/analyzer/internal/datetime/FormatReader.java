package dev.bellows.analyzer.internal.datetime;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.datetime.Element.Fraction;
import dev.bellows.analyzer.internal.datetime.Element.Literal;
import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import dev.bellows.analyzer.internal.datetime.Element.OptionalSection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the syntax of a format: runs of letters, quotes and square brackets. */
final class FormatReader {
  private static final int MAX_DEPTH = 32;

  private final String format;
  private final Function<LetterRun, Element> meaning;
  private int position;

  private FormatReader(String format, Function<LetterRun, Element> meaning) {
    this.format = format;
    this.meaning = meaning;
  }

  /** The parts of a format, with {@code meaning} for its letters. */
  static List<Element> read(String format, Function<LetterRun, Element> meaning) {
    return new FormatReader(format, meaning).section(0);
  }

  /** Reads up to and past a closing bracket. The end of the format closes every section. */
  private List<Element> section(int depth) {
    List<Element> elements = new ArrayList<>();
    while (position < format.length() && !closes(depth)) {
      append(elements, element(depth));
    }
    reserveDigits(elements);
    return List.copyOf(elements);
  }

  private boolean closes(int depth) {
    boolean closes = depth > 0 && format.charAt(position) == ']';
    position += closes ? 1 : 0;
    return closes;
  }

  private Element element(int depth) {
    int start = position;
    char first = format.charAt(position++);
    if ((first >= 'A' && first <= 'Z') || (first >= 'a' && first <= 'z')) {
      while (position < format.length() && format.charAt(position) == first) {
        position++;
      }
      return meaning.apply(new LetterRun(format, start, position - start));
    }
    return switch (first) {
      case '\'' -> quoted(start);
      case '[' -> optionalSection(start, depth + 1);
      case ']', '{', '}', '#' -> throw reserved(start);
      default -> new Literal(String.valueOf(first));
    };
  }

  private Element optionalSection(int start, int depth) {
    if (depth > MAX_DEPTH) {
      throw new RefusedException(
          new Refusal(
              ReasonCode.FORMAT_TOO_LARGE,
              start,
              "Optional sections nest more than %d deep; flatten them.".formatted(MAX_DEPTH)));
    }
    return new OptionalSection(section(depth));
  }

  private Element quoted(int start) {
    int close = format.indexOf('\'', position);
    while (close >= 0 && format.startsWith("''", close)) {
      close = format.indexOf('\'', close + 2);
    }
    if (close < 0) {
      throw new RefusedException(
          new Refusal(
              ReasonCode.FORMAT_OPEN_QUOTE,
              start,
              "This quote is never closed; close it, or write two quotes for a literal one."));
    }
    position = close + 1;
    String text = format.substring(start + 1, close);
    return new Literal(text.isEmpty() ? "'" : text.replace("''", "'"));
  }

  private RefusedException reserved(int at) {
    char character = format.charAt(at);
    return new RefusedException(
        new Refusal(
            ReasonCode.FORMAT_RESERVED_CHARACTER,
            at,
            "Spark rejects '%c' here; put it in single quotes.".formatted(character),
            // Next to another quote, the new ones would read as a literal quote.
            format.startsWith("'", at - 1) || format.startsWith("'", at + 1)
                ? null
                : format.substring(0, at) + "'" + character + "'" + format.substring(at + 1)));
  }

  private static void append(List<Element> elements, Element element) {
    int last = elements.size() - 1;
    if (element instanceof Literal next
        && last >= 0
        && elements.get(last) instanceof Literal previous) {
      elements.set(last, new Literal(previous.text() + next.text()));
    } else {
      elements.add(element);
    }
  }

  /**
   * Lets a number of variable width leave digits for the fixed-width numbers right after it, as in
   * {@code yyyyMMdd}. As in {@code java.time}, it leaves none if another such number ends the run.
   */
  private static void reserveDigits(List<Element> elements) {
    for (int i = 0; i < elements.size(); i++) {
      if (elements.get(i) instanceof Numeral numeral && fixedWidth(numeral) == 0) {
        int reserved = 0;
        int next = i + 1;
        for (; next < elements.size() && fixedWidth(elements.get(next)) > 0; next++) {
          reserved += fixedWidth(elements.get(next));
        }
        boolean endsInNumeral = next < elements.size() && elements.get(next) instanceof Numeral;
        elements.set(i, numeral.reserving(endsInNumeral ? 0 : reserved));
      }
    }
  }

  /** The digits of a number that always has as many, or 0. */
  private static int fixedWidth(Element element) {
    if (element instanceof Numeral numeral && numeral.minDigits() == numeral.maxDigits()) {
      return numeral.maxDigits();
    }
    return element instanceof Fraction fraction && fraction.maxDigits() == 1 ? 1 : 0;
  }
}
