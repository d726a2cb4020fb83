package dev.bellows.analyzer.internal.datetime;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.datetime.Element.Names;
import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The meaning of a format's letters for printing, where it is not that of {@link LetterRun}. */
final class PrintedLetters {
  /** A year that starts on a Monday. */
  private static final int SAMPLE_YEAR = 2001;

  /** With a G outside quotes, Spark's y counts within the era. Otherwise it has a sign. */
  private final boolean hasEra;

  PrintedLetters(String format) {
    boolean quoted = false;
    boolean era = false;
    for (int i = 0; i < format.length(); i++) {
      quoted ^= format.charAt(i) == '\'';
      era |= !quoted && format.charAt(i) == 'G';
    }
    hasEra = era;
  }

  Element element(LetterRun run) {
    return switch (run.letter()) {
      case 'y' -> hasEra ? ofEra((Numeral) run.element()) : run.element();
      case 'G' -> names(run, Field.ERA, 0, 1, year -> LocalDate.of(year, 1, 1));
      case 'E' -> names(run, Field.DAY_OF_WEEK, 1, 7, PrintedLetters::inJanuary);
      case 'Q', 'q' -> names(run, Field.MONTH, 1, 12, month -> LocalDate.of(SAMPLE_YEAR, month, 1));
      case 'F' -> {
        // JDK 17 prints the day within a week of the month, and JDK 25 the number of that week.
        run.requireOnce();
        yield names(run, Field.DAY, 1, 31, PrintedLetters::inJanuary);
      }
      case 'Y', 'u' -> throw banned(run, "write 'y' for the year", "y".repeat(run.count()));
      case 'e', 'c' ->
          throw banned(run, "write 'E' for the day of the week", "E".repeat(run.count()));
      case 'n' -> throw banned(run, "write 'S' for each digit of a fraction", "S".repeat(9));
      case 'w' -> throw banned(run, "use weekofyear", null);
      case 'W', 'A', 'B', 'N', 'p' -> throw banned(run, "remove it", null);
      case 'g', 'v' ->
          throw run.refusal(
              ReasonCode.FORMAT_RARE_LETTER,
              "No kernel prints '%c'; remove it, or print it in a call of its own."
                  .formatted(run.letter()),
              null);
      default -> run.element();
    };
  }

  private static Element ofEra(Numeral year) {
    return new Numeral(
        Field.YEAR_OF_ERA, year.minDigits(), year.maxDigits(), year.sign(), 0, year.base());
  }

  private static LocalDate inJanuary(int day) {
    return LocalDate.of(SAMPLE_YEAR, 1, day);
  }

  /** What the running JDK prints for each value of the field, on a date that has that value. */
  private static Element names(
      LetterRun run, Field field, int first, int last, IntFunction<LocalDate> sample) {
    DateTimeFormatter printer =
        DateTimeFormatter.ofPattern(String.valueOf(run.letter()).repeat(run.atMost(4)), Locale.US);
    return new Names(
        field,
        IntStream.rangeClosed(first, last).mapToObj(sample).map(printer::format).toList(),
        first);
  }

  private static RefusedException banned(LetterRun run, String advice, @Nullable String better) {
    return run.refusal(
        ReasonCode.FORMAT_BANNED_LETTER,
        "Spark does not print with the letter '%c'; %s.".formatted(run.letter(), advice),
        better);
  }
}
