package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Patterns on which a re-implementation goes wrong, each on all the rows that make one do so. */
class CorpusTest {
  private static final List<Row> ROWS =
      Stream.concat(
              Stream.of(
                      "",
                      "a",
                      "ab",
                      "aab",
                      "aba",
                      "abc",
                      "abb",
                      "aa1",
                      "abcab",
                      "The the end!!! 'a\"b'",
                      "😀😀",
                      "a.b.c.com",
                      "12,34,",
                      "a-c",
                      "]",
                      "&",
                      " 0",
                      "!",
                      "\n",
                      "a\n",
                      "a\r",
                      "a\r\n",
                      "a\n\n",
                      "\r\n\r\n",
                      "a\u0085",
                      "a\u2028b\u2029",
                      "a\u000B\f\u00A0\u180E",
                      "cat",
                      "ê\t",
                      "a\t\f",
                      "écat",
                      "caté",
                      "e\u0301cat",
                      "é\u0301 _\u0301a",
                      "\u0301a",
                      "a😀b",
                      "😀",
                      "😀a😀",
                      "𝐀\u0301a",
                      "k\u212Asſiİı",
                      "ß",
                      "xẞ",
                      "ẞ",
                      "ǅǆǄ",
                      "Σσς",
                      "\uFFFD",
                      "ÿ",
                      "$+<=>^`|~",
                      "привет МИР",
                      "接続を再試行します",
                      "2024-01-02 WARN user=a@b.org took 12 ms from 10.0.0.1 GET /a/b.jpeg")
                  .map(Row::of),
              Stream.of(
                      "80",
                      "61ff62",
                      "c080",
                      "e282",
                      "e28241",
                      "eda080",
                      "eda0",
                      "f09f98",
                      "f4908080",
                      "e08080",
                      "61c2",
                      "85",
                      "6180a8",
                      "c3a980")
                  .map(hex -> Row.of(HexFormat.of().parseHex(hex))))
          .toList();

  @ParameterizedTest
  @ValueSource(
      strings = {
        // Supplementary characters and invalid bytes.
        "",
        "\\s*",
        "\\B",
        "\\B.",
        "^.$",
        "^..$",
        "^.{3}$",
        "[^a]",
        "\\W+",
        "(?<=😀).",
        "(?<=\\x{1F600}).",
        "(?<=^.)a",
        "\\uD83D\\uDE00",
        "[\\uD800-\\uDFFF]",
        "\\p{Cs}",
        "\\p{So}",
        "\uFFFD",
        "\\xff",
        "[^\\x00-\\x7F]",
        "a(|b)",
        "a*[^b]",
        // Lines and boundaries.
        "a$",
        "a\\Z",
        "a\\z",
        "$",
        "(?m)^",
        "(?m)$",
        "(?m)^$",
        "(?d)a$",
        "(?dm)^.",
        "(?d).+",
        "\\r$",
        "\\R\\R",
        "\\R{2}",
        "(?:\\R)?\\n",
        "\\R+",
        "\\s\\h",
        "\\bcat\\b",
        "\\b",
        "(?U)\\b",
        "\\b\\t+",
        "\\b\\f",
        "[\\x00-\\x84]\\b",
        "\\b\\w+\\b",
        // Case and flags.
        "(?i)K",
        "(?iu)k",
        "(?iu)s",
        "(?iu)i",
        "(?iu)[a-z]+",
        "(?iu)[A-Z]+",
        "(?iu)ß",
        "(?iu)xß",
        "(?iu)ǅ",
        "(?iu)σ+",
        "(?i)\\p{Lu}",
        "(?i)\\p{Lower}",
        "(?U)\\p{Punct}",
        "(?iU)(?-U)σ",
        "a(?i)b|C",
        "(?iu)мир",
        "(?i)[^a]",
        // Syntax.
        "a\\Q\\E+",
        "[\\Qa\\E-\\Qc\\E]",
        "\\Qa.",
        "\\0400",
        "\\ca",
        "[]-a]",
        "[^a[b]]",
        "[[:alpha:]]",
        "[\\d-z]",
        "[\\w-.]",
        "[a-c-e]",
        "[a-[c]]",
        "[a-z&&[^b]]",
        "[^a-z&&b]",
        "\\N{DIGIT ZERO}",
        // Order, captures and giving back.
        "a|ab|abc",
        "ab|a|aba",
        "(?i:a)b|A|ab",
        "(?:(a)|(b))+",
        "(a){0}b",
        "(a)+?",
        "(?:a|ab){2}+",
        "(?>a|ab)c",
        "a*+a",
        "(a|ab)(c|bcd)?",
        "(?<!a)b",
        "(?<=a|bc).",
        "^(?:(?!b).)*$",
        "a*b|a",
        "(.*)\\.(.*?)m",
        // White space and comments.
        "(?x) a b + # and a comment",
        "(?x)a{1 , 2 } ? b",
        "(?x)[ ^a]",
        "(?x)[^ a - c # ]\n]",
        "(?x)[a-c & & b]",
        "(?x)\\ \\x3 0",
        "(?x)\\Q 0\\E",
        "(?x)a#\u0085",
        "(?x)a#\rb",
        "(?xd)a#\rb",
        "(?x)a#\\\nb",
        "(?x: t o o k) 12",
        "(?x)( ?< n 1 >a ) (?-x) ?b",
        "(?x)\\N{LATIN SMALL LETTER A} \\p L",
        "(?iux)x ß",
        // Each kind of prefilter.
        "(\\d+) ms",
        "[\\w.]+@\\w+\\.\\w+",
        "(?i)warn|error|fatal",
        "\\.(png|jpe?g)$",
        "\\s+$",
        "^\\d{4}-.* WARN .*g$",
        "\\b\\d{1,3}(\\.\\d{1,3}){3}\\b",
        "(\\w+)=(\\w+)",
        "\\d+ ms|\\w+@b",
        "再試行",
        "(?s)^.*took.*$"
      })
  void agreesWithJava(String pattern) {
    Differential differential = new Differential(1);
    differential.check(pattern, ROWS);
    differential.coverage.assertAnswered(0.6, Subject.FOR_ANY_PATTERN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(.)\\1",
        "(?i)(.)\\1x",
        "(?iu)([a-z])\\1",
        "(?i)\\b(\\w+) \\1\\b",
        "([!?.])\\1+",
        "(\\w+)b\\1",
        "(a)?b\\1",
        "(?:(a)|b)+\\1",
        "(a){0}\\1|b",
        "(a)\\11",
        "(a)()()()()()()()()(b)\\10",
        "(?<quote>['\"]).*?\\k<quote>",
        "^(?!.*(.)\\1)",
        "(?=(\\w+))\\1 ",
        "(a|ab)(?:b|)c?\\1$"
      })
  void aBackReferenceAgreesWithJava(String pattern) {
    Differential differential = new Differential(1);
    differential.check(pattern, ROWS);
    differential.coverage.assertAnswered(
        0.6, Set.of(Subject.RLIKE, Subject.SPLIT, Subject.INSTR, Subject.GENERATED_PROGRAM));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "(?i)", "(?iu)"})
  void twoThousandKeywordsAreAnOrdinaryPattern(String flags) {
    Random random = new Random(1);
    List<String> keywords = new ArrayList<>();
    while (keywords.size() < 2000) {
      StringBuilder word = new StringBuilder();
      random.ints(3 + random.nextInt(9), 'a', 'z' + 1).forEach(word::appendCodePoint);
      keywords.add(word.toString());
    }
    List<Row> rows = new ArrayList<>(ROWS);
    for (String word : keywords.subList(0, 30)) {
      rows.add(Row.of("é " + word + word.toUpperCase(Locale.ROOT)));
      rows.add(Row.of(word.substring(1).toUpperCase(Locale.ROOT)));
    }
    String pattern = flags + String.join("|", keywords);
    assertThat(new RLikeSpec(pattern, 0).compile(Simd.WORDS).product().engine()).isEqualTo("dfa");
    Differential differential = new Differential(1);
    differential.check(pattern, rows);
    differential.coverage.assertAnswered(0.8, Subject.FOR_ANY_PATTERN);
  }

  @Test
  void anEmptyLoopIsAnsweredForBooleansAlone() {
    Differential differential = new Differential(1);
    differential.check("(a*)+b", ROWS);

    differential.coverage.assertAnswered(1, Set.of(Subject.RLIKE, Subject.RLIKE_BATCH));
    assertThat(differential.coverage.of(Subject.INSTR).answered).isZero();
  }

  @Test
  void aBooleanIsAnsweredOnInvalidBytes() {
    Differential differential = new Differential(1);
    differential.checkBooleans(Pattern.compile("^.[^a]|\uFFFD{2}"), ROWS);
    differential.coverage.assertAnswered(
        1, Set.of(Subject.RLIKE, Subject.RLIKE_BATCH, Subject.DFA));
  }
}
