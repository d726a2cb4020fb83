package dev.bellows.analyzer.internal.datetime;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges the format of {@code to_timestamp}, {@code date_format} and their kin, as Spark reads it
 * under every parser policy but LEGACY. A format that Spark rejects is not admitted, so Spark
 * raises its own error.
 */
public final class FormatOracle {
  private static final int MAX_LENGTH = 1000;
  private static final int MAX_REWRITES = 16;

  /** If there is an S anywhere, Spark splits the format by rules of its own, which differ here. */
  private static final Pattern SPLIT_DIFFERENTLY = Pattern.compile("'''|''\\z|\\v");

  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private FormatOracle() {}

  /** The verdict on a format for parsing, with its parts if it is admitted. */
  public static Verdict<List<Element>> judge(String format) {
    return judge(format, FormatOracle::readForParsing);
  }

  /** The verdict on a format for printing, which may have more letters than one for parsing. */
  public static Verdict<List<Element>> judgeForPrinting(String format) {
    return judge(format, FormatOracle::readForPrinting);
  }

  private static Verdict<List<Element>> judge(
      String format, Function<String, List<Element>> reader) {
    try {
      return Verdict.compatible(reader.apply(format));
    } catch (RefusedException refused) {
      Refusal refusal = refused.refusal();
      return Verdict.unsupported(refusal.withRewrite(admitted(refusal.rewrite(), reader)));
    }
  }

  private static List<Element> read(String format, Function<LetterRun, Element> meaning) {
    if (format.length() > MAX_LENGTH) {
      throw new RefusedException(
          new Refusal(
              ReasonCode.FORMAT_TOO_LARGE,
              MAX_LENGTH,
              "The format has more than %d characters; shorten it.".formatted(MAX_LENGTH)));
    }
    refuseAny(LONE_SURROGATE, format, "The format holds half of a surrogate pair; remove it.");
    return FormatReader.read(format, meaning);
  }

  private static List<Element> readForPrinting(String format) {
    return read(format, new PrintedLetters(format)::element);
  }

  private static List<Element> readForParsing(String format) {
    List<Element> elements = read(format, LetterRun::element);
    if (format.contains("S")) {
      refuseAny(
          SPLIT_DIFFERENTLY,
          format,
          "Spark misreads these quotes or this line break in a format with an 'S'; cut them from the text and the format.");
    }
    return elements;
  }

  private static void refuseAny(Pattern construct, String format, String message) {
    Matcher matcher = construct.matcher(format);
    if (matcher.find()) {
      throw new RefusedException(
          new Refusal(ReasonCode.FORMAT_ODD_LITERAL, matcher.start(), message));
    }
  }

  /** A rewrite mends one fault. Follows such rewrites to a format that has none. */
  private static @Nullable String admitted(
      @Nullable String rewrite, Function<String, List<Element>> reader) {
    String candidate = rewrite;
    for (int i = 0; i < MAX_REWRITES && candidate != null; i++) {
      try {
        List<Element> unused = reader.apply(candidate);
        return candidate;
      } catch (RefusedException refused) {
        candidate = refused.refusal().rewrite();
      }
    }
    return null;
  }
}
