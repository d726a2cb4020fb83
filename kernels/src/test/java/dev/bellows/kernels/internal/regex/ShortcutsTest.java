package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The searches that pass over much of a row, on {@link BlockRows}. {@code -Dregex.rows} and {@code
 * -Dregex.seed} run more.
 */
class ShortcutsTest {
  private static final int ROWS = Integer.getInteger("regex.rows", 80);
  private static final long SEED = Long.getLong("regex.seed", 1);

  @ParameterizedTest
  @ValueSource(
      strings = {
        " ",
        "\\s+",
        "(\\w+)",
        "[^a-z0-9]",
        "[^a-z0-9]+",
        "\\p{Punct}",
        "[ ,_a\\n]+",
        "[^\\x00-\\x7f]+",
        "\\p{L}",
        "\\p{L}+",
        "[^\\p{L}\\p{N}]+",
        "(?U)\\s+",
        "[ а-я\\x{4e00}-\\x{9fff}]",
        "[\\x{7ff}-\\x{d7ff}\\x{1f600}-\\x{1f64f}]+",
        "\\p{L}{3,}",
        "\\p{L}{2,5}",
        "[\\p{L} ]{64}",
        "\\S{4,}"
      })
  void aMaskShowsEachMatchOfAClass(String pattern) {
    assertThat(new ExtractAllSpec(pattern, 0, 0).compile(Simd.WORDS).product().engine())
        .isEqualTo("class runs");
    check(pattern);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\b\\w+\\b",
        "\\b(\\w)",
        "\\b(\\w+)\\W+\\1",
        "\\b[a-z]{2,4}?",
        "\\b\\p{L}{11,}",
        "\\b(\\p{L})\\p{L}*\\B",
        "\\b\\p{L}+(?<!\\p{Ll})",
        "(?U)\\b(\\w{2,})\\b"
      })
  void aMatchAfterABoundaryStartsWithAWord(String pattern) {
    assertThat(prefilterOf(pattern)).isEqualTo("word starts");
    check(pattern);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(?m)^",
        "(?m)$",
        "(?m)^\\s+",
        "(?m)\\s+$",
        "(?m)^\\s+|\\s+$",
        "(?m)^(.*)$",
        "(?m)^(?!a)\\S*",
        "(?m)(\\p{L}{1,3})$",
        "(?md)^\\W|\\w$"
      })
  void aMatchBesideALineEndIsFound(String pattern) {
    assertThat(prefilterOf(pattern)).startsWith("line end");
    check(pattern);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(?<=id=)",
        "(?<=id=)(\\w*)",
        "(?<=@)[^,]+",
        "(?<=@[a-zя ]{0,3})\\S",
        "(?<=[a-z]{1,4}=)\\w?",
        "(?<=接|id=).",
        "(?<=\\bthe )(\\p{L}+)"
      })
  void aScanInALookBehindMissesNoMatch(String pattern) {
    assertThat(prefilterOf(pattern)).startsWith("byte");
    check(pattern);
  }

  /** Runs that are taken by words, and matches that can leave one part of the row. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(\\w+)=(\\w*)",
        "([a-z]{2,9})[a-z ]",
        "([ -~]*)[,@]",
        "\\p{Punct}\\p{Punct}",
        "(?m)^\\w*@",
        "^\\s+|\\s+$",
        "^\\P{L}*",
        "(?s)^.*?(\\p{L}+).*$",
        "(?s)^(a)?.*",
        "^.(?=(.+))",
        "(?s)(?<=(.)) .*"
      })
  void runsAndCutsAgreeWithJava(String pattern) {
    check(pattern);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ^www\\.       ; '' ; www.é.org ; true
          \\.org$       ; '' ; www.é.org ; true
          ^.*\\.(.)\\..*; $1 ; www.é.org ; true
          \\s+          ; ' '; a é b     ; true
          é             ; '' ; www.é.org ; false
          ^www|org$     ; '' ; www.é.org ; false
          ^(w)ww        ; $1 ; www.é.org ; false
          """)
  void anAnswerThatIsOnePartOfTheRowIsNotCopied(
      String pattern, String replacement, String text, boolean isPart) {
    Replacer replacer = replacer(pattern, replacement);
    Row row = Row.of(text).amongNeighbours();

    assertThat(Answers.replaced(replacer, row)).isEqualTo(text.replaceAll(pattern, replacement));
    assertThat(replacer.run(row.bytes(), row.from(), row.to()) == Replacer.PART).isEqualTo(isPart);
  }

  @Test
  void aReplacementThatVariesTakesThePlaceOfEveryMatch() {
    Replacer replacer = replacer("\\s+", " ");

    assertThat(replacer.setPlainReplacement(new byte[] {'-'}, 0, 1)).isTrue();
    assertThat(Answers.replaced(replacer, Row.of("a b  c"))).isEqualTo("a-b-c");
  }

  private static Replacer replacer(String pattern, String replacement) {
    return new ReplaceSpec(pattern, replacement, 1, 0).compile(Simd.WORDS).product().newWorker();
  }

  private static String prefilterOf(String pattern) {
    return new ExtractAllSpec(pattern, 0, 0).compile(Simd.WORDS).product().prefilter();
  }

  private static void check(String source) {
    Pattern pattern = Pattern.compile(source);
    List<Row> rows = new BlockRows(SEED + source.hashCode()).next(ROWS);
    Differential differential = new Differential(1);
    differential.check(source, rows.subList(0, ROWS / 2));
    differential.coverage.assertAnswered(0.4, List.of(Subject.RLIKE, Subject.GENERATED_PROGRAM));

    Differential shortcuts = new Differential(1);
    for (String replacement : List.of("", " ", "a", "$" + pattern.matcher("").groupCount())) {
      shortcuts.checkReplace(pattern, replacement, 1, rows);
      shortcuts.checkReplace(pattern, replacement, 4, rows.subList(0, ROWS / 4));
    }
    shortcuts.checkCounts(pattern, rows);
    shortcuts.checkGeneratedSearch(pattern, rows);
    shortcuts.coverage.assertAnswered(
        0.5, List.of(Subject.REPLACE, Subject.EXTRACT_ALL, Subject.SPLIT));
  }
}
