package dev.bellows.cli.internal.explain;

import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.util.List;
import java.util.stream.Stream;

/**
 * What each function makes of one pattern or format, on a column of the default collation.
 *
 * @param line where in a file the text stands, or {@link #NO_LINE}
 */
record Explanation(String text, int line, List<FunctionVerdict> verdicts) {
  static final int NO_LINE = 0;

  /** Asks every function that takes text of this syntax. */
  static Explanation of(Syntax syntax, Question question, int line) {
    List<FunctionVerdict> verdicts =
        SqlFunctions.all().stream()
            .flatMap(function -> function.uses().stream())
            .filter(use -> use.syntax() == syntax)
            .flatMap(
                use ->
                    Stream.ofNullable(use.spec().apply(question))
                        .map(spec -> FunctionVerdict.of(use.name(), spec)))
            .toList();
    return new Explanation(question.text(), line, verdicts);
  }

  boolean admitted() {
    return verdicts.stream().allMatch(FunctionVerdict::admitted);
  }
}
