package dev.bellows.kernels.internal.csv;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options that say how a line is written.
 *
 * @param quote {@link #NO_QUOTE} if no field is quoted
 * @param comment null if no line is a comment
 * @param emptyValue what two quotes with nothing between them stand for
 * @param nonNumbers the words for the {@link #NON_NUMBERS}
 */
public record CsvDialect(
    String delimiter,
    char quote,
    char escape,
    @Nullable Character comment,
    boolean trimsLeading,
    boolean trimsTrailing,
    String nullValue,
    String emptyValue,
    List<String> nonNumbers) {
  public static final char NO_QUOTE = '\0';

  /** In the order in which Spark tries their words. */
  public static final List<Double> NON_NUMBERS =
      List.of(Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  public static final CsvDialect DEFAULT =
      new CsvDialect(",", '"', '\\', null, false, false, "", "", List.of("NaN", "-Inf", "Inf"));

  /** Why no kernel reads such lines, if none does. */
  @Nullable Refusal refusal() {
    if (delimiter.length() != 1 || !separates(delimiter.charAt(0))) {
      return refuse("Kernels need a sep of one ASCII character, other than NUL, CR and LF.");
    } else if (quote != NO_QUOTE && !(isVisibleAndFree(quote) && isVisibleAndFree(escape))) {
      return refuse("Kernels need a quote and an escape in visible ASCII, other than sep.");
    } else if (comment != null && (comment >= 0x80 || (comment == quote && quote != NO_QUOTE))) {
      return refuse("Kernels need a comment character in ASCII, other than the quote.");
    } else if (!Utf8.canEncode(nullValue) || !Utf8.canEncode(emptyValue)) {
      return refuse("The option nullValue or emptyValue holds half of a surrogate pair.");
    } else if (String.join("", nonNumbers).chars().anyMatch(Character::isDigit)) {
      return refuse("The option nanValue, negativeInf or positiveInf has a digit; use nullValue.");
    } else if (failsOnBlanks() && (isBlanks(nullValue) || isBlanks(emptyValue))) {
      return refuse(
          "With ignoreTrailingWhiteSpace alone, Spark can fail on a nullValue or emptyValue of blanks.");
    }
    return null;
  }

  public static Refusal refuse(String message) {
    return new Refusal(ReasonCode.CSV_OPTION, message);
  }

  /**
   * Whether it matters what a last field is that trimming leaves empty. Spark's tokenizer takes it
   * for {@code nullValue} or for {@code emptyValue}, even by how the line before has ended.
   */
  boolean doubtsBlankEnds() {
    return (trimsLeading || trimsTrailing) && !nullValue.equals(emptyValue);
  }

  /**
   * Whether Spark's tokenizer can fail on a field of blanks. In the first line that it sees, it
   * does so on any value of blanks, even in a column that is pruned.
   */
  boolean failsOnBlanks() {
    return trimsTrailing && !trimsLeading;
  }

  private static boolean isBlanks(String value) {
    return !value.isEmpty() && value.trim().isEmpty();
  }

  private static boolean separates(char character) {
    return character != 0 && character != '\r' && character != '\n' && character < 0x80;
  }

  private boolean isVisibleAndFree(char character) {
    return character > ' ' && character < 0x7F && character != delimiter.charAt(0);
  }
}
