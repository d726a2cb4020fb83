package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.regex.function.PositionFinder;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.LikeSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that Spark's functions add to a search. */
class FunctionsTest {
  private static final List<Row> ROWS =
      Stream.of("", "a", "ab,,b,", ",ab", "éab😀", "a\r\nab", "ab".repeat(300))
          .map(Row::of)
          .toList();

  private static <W extends Worker> W worker(Verdict<Kernel<W>> verdict) {
    return verdict.product().newWorker();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "é😀", "$0$0", "$2$1", "${n}!", "\\$1\\\\", "$10", "$01", "$21", "x$1y$2z"})
  void replacesAsJavaDoes(String replacement) {
    Differential differential = new Differential(1);
    for (int position : new int[] {1, 2, 3, 7, 1000}) {
      differential.checkReplace(Pattern.compile("(?<n>^a)|(b)"), replacement, position, ROWS);
    }
    differential.coverage.assertAnswered(0.75, Set.of(Subject.REPLACE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"$", "\\", "$x", "$2", "${}", "${m}", "${n", "$-1", "\uD83D"})
  void aBadReplacementDeclinesExactlyTheRowsThatMatch(String replacement) {
    Replacer replacer = worker(new ReplaceSpec("(?<n>a)", replacement, 1, 0).compile(Simd.WORDS));
    assertThat(Answers.replaced(replacer, Row.of("bab"))).isNull();
    assertThat(Answers.replaced(replacer, Row.of("bb"))).isEqualTo("bb");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void aBadGroupDeclinesExactlyTheRowsThatMatch(int group) {
    Slicer slicer = worker(new ExtractSpec("(a)", group, 0).compile(Simd.WORDS));
    assertThat(Answers.pieces(slicer, Row.of("bab"))).isNull();
    assertThat(Answers.pieces(slicer, Row.of("bb"))).containsExactly("");
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ",+", "a", "b*", "(?=b)", "^", "$", "[^a]"})
  void splitsWithEveryLimit(String pattern) {
    Differential differential = new Differential(1);
    for (int limit = -1; limit < 6; limit++) {
      differential.checkSplit(Pattern.compile(pattern), limit, ROWS);
    }
    differential.coverage.assertAnswered(0.75, Set.of(Subject.SPLIT));
  }

  @Test
  void theEmptyPatternSplitsIntoWholeCharacters() {
    Slicer slicer = worker(new SplitSpec("", 3, 0).compile(Simd.WORDS));
    assertThat(Answers.pieces(slicer, Row.of("a😀é"))).containsExactly("a", "😀", "é");
    assertThat(Answers.pieces(slicer, Row.of(""))).containsExactly("");
    assertThat(Answers.pieces(slicer, Row.of("abcd"))).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\s*",
        "\\b",
        "\\B",
        "\\B.",
        "\\ud83d[\\ude00-\\udeff]",
        "[^0-9]*",
        "(?=[A-Z])",
        "(?<!\\S)\\w+",
        "(?<!\\p{L})ok",
        "^(?=.*\\d)(?=.*k).{3,}$",
        "(?!o).k",
        "(?<=..)o",
        "(.)\\1+",
        "(?i)\\b(\\w+) \\1\\b",
        "(?s)^.*\\B|\\B.!"
      })
  void rowsWithEmojiStayOnTheKernel(String pattern) {
    List<Row> rows =
        Stream.of("so ok 🚀 OK 12", "a😀b", "ok ok😀😀", "no🏳\uFE0F\u200D🌈 k")
            .map(Row::of)
            .toList();
    Differential differential = new Differential(1);
    differential.checkBooleans(Pattern.compile(pattern), rows);
    for (String replacement : List.of("", "#", "$0", "$0$0")) {
      differential.checkReplace(Pattern.compile(pattern), replacement, 1, rows);
    }
    differential.coverage.assertAnswered(1, Set.of(Subject.RLIKE, Subject.REPLACE));
  }

  @Test
  void aPositionBeforeEveryEmojiMeansTheSameInAllReleases() {
    Replacer replacer = worker(new ReplaceSpec(".", "X", 3, 0).compile(Simd.WORDS));
    assertThat(Answers.replaced(replacer, Row.of("aé😀b"))).isEqualTo("aéXX");
  }

  @Test
  void declinesWhereSparkReleasesCountDifferently() {
    PositionFinder instr = worker(new InstrSpec("b", 0).compile(Simd.WORDS));
    assertThat(Answers.position(instr, Row.of("aéb😀"))).isEqualTo(3);
    assertThat(Answers.position(instr, Row.of("a😀b"))).isNull();
    Replacer replacer = worker(new ReplaceSpec(".", "X", 3, 0).compile(Simd.WORDS));
    assertThat(Answers.replaced(replacer, Row.of("a😀bab"))).isNull();
    RowMatcher like = worker(new LikeSpec("😀_", '\\', 0).compile(Simd.WORDS));
    assertThat(Answers.matches(like, Row.of("😀0"))).isNull();
  }

  @Test
  void aRowWithoutAMatchIsItsOwnResultOnlyIfItIsValid() {
    Replacer replacer = worker(new ReplaceSpec("q", "", 1, 0).compile(Simd.WORDS));
    assertThat(replacer.run("é".getBytes(UTF_8), 0, 2)).isEqualTo(Replacer.PART);
    assertThat(replacer.run("é".getBytes(UTF_8), 0, 1)).isEqualTo(Worker.DECLINED);
  }

  @ParameterizedTest
  @CsvSource({
    "a_,a.",
    "%a%b%,.*a.*b.*",
    "_%_,..*.",
    "%!%!_!!,.*%_!",
    "é%b_,é.*b.",
    "%,.*",
    ".%\\,\\..*\\\\"
  })
  void likeMatchesTheWholeRow(String like, String regex) {
    RowMatcher matcher = worker(new LikeSpec(like, '!', 0).compile(Simd.VECTOR));
    for (String text :
        List.of("", "a", "a\n", "ab\n", "a😀", "x%_!", "é\nb😀", "bab", ".x\\", "xx\\")) {
      assertThat(Answers.matches(matcher, Row.of(text).amongNeighbours()))
          .as(text)
          .isEqualTo(Pattern.matches("(?s)" + regex, text));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a!", "!a"})
  void aMisplacedLikeEscapeIsLeftToSpark(String like) {
    assertThat(new LikeSpec(like, '!', 0).compile(Simd.WORDS).level().refusal())
        .map(Refusal::code)
        .hasValue(ReasonCode.INVALID_LIKE_ESCAPE);
  }

  @Test
  void onePlainReplacementFollowsAnother() {
    Replacer replacer =
        new ReplaceSpec("(\\d)+", "", 1, 0).compile(Simd.WORDS).product().newWorker();
    for (String text : List.of("#", "", "число 😀".repeat(40), "{1}")) {
      Row plain = Row.of(text).amongNeighbours();

      assertThat(
              replacer.setPlainReplacement(plain.bytes(), plain.from(), plain.to() - plain.from()))
          .isTrue();
      assertThat(Answers.replaced(replacer, Row.of("a12 b3")))
          .isEqualTo("a12 b3".replaceAll("(\\d)+", text));
      replacer.shrink();
    }
  }

  @Test
  void aReplacementThatIsNotPlainDeclinesTheRowsThatMatch() {
    Replacer replacer =
        new ReplaceSpec("(\\d)+", "", 1, 0).compile(Simd.WORDS).product().newWorker();
    for (byte[] text : List.of(new byte[] {'$', '1'}, new byte[] {'\\', 'n'}, new byte[] {-1})) {
      assertThat(replacer.setPlainReplacement(text, 0, text.length)).isFalse();
      assertThat(Answers.replaced(replacer, Row.of("a1"))).isNull();
      assertThat(Answers.replaced(replacer, Row.of("ab"))).isEqualTo("ab");
    }
  }
}
