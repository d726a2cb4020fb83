package dev.bellows.kernels.internal.csv;

import dev.bellows.kernels.internal.schema.FieldType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Makes dialects, and columns of strings. Each choice is of a number below the one given. */
final class Layouts {
  private Layouts() {}

  /** The default dialect, but for these. */
  static CsvDialect dialect(
      char escape, boolean trimsLeading, boolean trimsTrailing, String nullValue) {
    List<String> words = CsvDialect.DEFAULT.nonNumbers();
    return new CsvDialect(
        ",", '"', escape, null, trimsLeading, trimsTrailing, nullValue, "", words);
  }

  /** The default stands in for one that is refused. */
  static CsvDialect chooseDialect(IntUnaryOperator choices) {
    char quote = choose(choices, '"', '"', '"', '\'', CsvDialect.NO_QUOTE);
    CsvDialect dialect =
        new CsvDialect(
            choose(choices, ",", ",", ",", ";", "\t", " ", "\u0001", "#"),
            quote,
            choose(choices, '\\', '\\', quote, quote, '"', '#'),
            choose(choices, null, null, null, '#', '#', ' ', '\0', ',', '\\'),
            choose(choices, false, true),
            choose(choices, false, true),
            choose(choices, "", "", "", "NA", "-1", "0", " ", "\\N", "\""),
            choose(choices, "", "", "", "NA", "none", " "),
            CsvDialect.DEFAULT.nonNumbers());
    return dialect.refusal() == null ? dialect : CsvDialect.DEFAULT;
  }

  /** Spark prunes only if some column is left out, and keeps the query's order. */
  static Columns chooseColumns(IntUnaryOperator choices) {
    int width = 1 + choices.applyAsInt(6);
    List<Integer> left = new ArrayList<>(IntStream.range(0, width).boxed().toList());
    int[] fields = new int[choose(choices, width, 1 + choices.applyAsInt(width), 1)];
    Arrays.setAll(fields, place -> left.remove(choices.applyAsInt(left.size())));
    return columns(width, !left.isEmpty() && choose(choices, true, true, true, false), fields);
  }

  static Columns columns(int width, boolean prunes, int... fields) {
    return new Columns(
        width,
        prunes,
        IntStream.of(fields)
            .mapToObj(field -> new Columns.Column(field, new FieldType.Text(), true))
            .toList());
  }

  @SafeVarargs
  private static <T> T choose(IntUnaryOperator choices, T... options) {
    return options[choices.applyAsInt(options.length)];
  }
}
