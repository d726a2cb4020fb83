package dev.bellows.it.url;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.delimited.DelimitedKernels;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Holds {@code split_part}, {@code str_to_map} and a map's value against Spark's expressions. */
final class DelimitedSweep {
  private static final int ROWS_PER_CALL = 50;

  /** A regex, and a text that it matches. */
  private record Delimiter(String pattern, String text) {}

  private static final List<Delimiter> PLAIN =
      List.of(
          new Delimiter("&", "&"),
          new Delimiter("=", "="),
          new Delimiter(",", ","),
          new Delimiter(":", ":"),
          new Delimiter("::", "::"),
          new Delimiter("; ", "; "),
          new Delimiter("\\|", "|"),
          new Delimiter("[.]", "."),
          new Delimiter("\\x00", "\0"),
          new Delimiter("→", "→"),
          new Delimiter("😀", "😀"));
  private static final List<Delimiter> REGEXES =
      List.of(
          new Delimiter("[;,] *", ";  "),
          new Delimiter("\\s*=\\s*", " = "),
          new Delimiter("(?i)x", "X"),
          new Delimiter("^k|&", "&"),
          new Delimiter("|", "|"),
          new Delimiter("", ""));

  private DelimitedSweep() {}

  static void splitPart(Dice dice, int calls) {
    Tally tally = new Tally("split_part");
    for (int call = 0; call < calls; call++) {
      String delimiter =
          dice.pick("/", "/", ".", "|", "\0", "", "aa", "aba", "\\E", "é", "😀", ", ");
      int size = dice.oneIn(20) ? Integer.MAX_VALUE : 1 + dice.below(dice.oneIn(4) ? 20 : 4);
      int part = dice.oneIn(2) ? size : -size;
      Slicer kernel = worker(DelimitedKernels.splitPart(delimiter, part, UTF8_BINARY));
      Expression spark = Stock.splitPart(delimiter, part);
      for (int i = 0; i < ROWS_PER_CALL; i++) {
        byte[] row = row(dice, dice.joined(dice.oneIn(4) ? 30 : 6, delimiter, () -> word(dice)));
        tally.check(
            delimiter + " " + part, kernel, row, Stock.answer(spark, row), Tally::onlyPiece);
      }
    }
    tally.report(0.05);
  }

  static void maps(Dice dice, int calls) {
    Tally plain = new Tally("str_to_map on plain text");
    Tally regexes = new Tally("str_to_map on regexes");
    Tally values = new Tally("a value of str_to_map");
    for (int call = 0; call < calls; call++) {
      Delimiter pair = delimiter(dice);
      Delimiter afterKey = delimiter(dice);
      boolean isPlain = PLAIN.contains(pair) && PLAIN.contains(afterKey);
      map(dice, pair, afterKey, isPlain ? plain : regexes, values);
    }
    // Invalid UTF-8 is left to Spark, as are most rows with an empty delimiter after the key.
    plain.report(0.2);
    regexes.report(0.3);
    values.report(0.25);
  }

  private static void map(Dice dice, Delimiter pair, Delimiter afterKey, Tally maps, Tally values) {
    String first = pair.pattern();
    String second = afterKey.pattern();
    String key = dice.pick("k0", "k1", "k1", "", "é0");
    boolean lastWins = dice.oneIn(2);
    Stock.letLastKeyWin(lastWins);
    Slicer whole = worker(DelimitedKernels.strToMap(first, second, lastWins, UTF8_BINARY));
    Slicer picker = worker(DelimitedKernels.mapValue(first, second, key, lastWins, UTF8_BINARY));
    Object call = List.of(first, second, key, lastWins);
    for (int i = 0; i < ROWS_PER_CALL; i++) {
      byte[] row = row(dice, entries(dice, pair.text(), afterKey.text()));
      Expression value = Stock.valueOf(Stock.strToMap(first, second), key, dice.oneIn(2));
      maps.check(call, whole, row, Stock.answer(Stock.strToMap(first, second), row), all -> all);
      values.check(call, picker, row, Stock.answer(value, row), Tally::onlyPiece);
      if (dice.oneIn(10)) {
        whole.shrink();
        picker.shrink();
      }
    }
  }

  private static String entries(Dice dice, String betweenEntries, String afterKey) {
    boolean large = dice.oneIn(15);
    return dice.joined(
        large ? 100 : 5,
        betweenEntries,
        () ->
            dice.pick("k", "k", "k", "é", "a rather long key ")
                + dice.below(large ? 2000 : 5)
                + (dice.oneIn(6) ? "" : afterKey + dice.joined(2, afterKey, () -> word(dice))));
  }

  private static Delimiter delimiter(Dice dice) {
    List<Delimiter> kind = dice.oneIn(4) ? REGEXES : PLAIN;
    return kind.get(dice.below(kind.size()));
  }

  private static String word(Dice dice) {
    return dice.pick("", "a", "ab", "ba", "42", "größe", "😁", "\ufffd", "some longer words", "è");
  }

  private static byte[] row(Dice dice, String text) {
    return dice.oneIn(2) ? dice.mutated(text) : text.getBytes(UTF_8);
  }

  private static Slicer worker(Verdict<Blueprint<Slicer>> verdict) {
    return verdict.product().build(Simd.WORDS).newWorker();
  }
}
