package dev.bellows.arrow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.kernels.internal.Simd;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.LargeVarCharVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.util.ValueVectorUtility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the regex functions against {@code java.util.regex}, on every kind of vector. */
class ArrowRegexTest extends ArrowTestBase {
  /** Each has a group 1. The last two have no exact kernel. */
  private static final List<String> PATTERNS =
      List.of(
          "(ERROR)",
          "(?i)(error|timed out|refused)",
          "^(\\w+) ",
          "\\.(png|gif)$",
          "\\b(\\d{1,3})\\.\\d+\\b",
          "([\\w.]+)@\\w+",
          "(é+)|[^\\x00-\\x7F]",
          "(\\s*)",
          "^(?:a|(b)).*\\d$",
          "(?<=a)(b+)(?! )",
          "(\\w)\\1",
          "\\G(\\w)",
          "(a*)*b");

  private static final String MEGABYTE = "0123456789abcdef".repeat(1 << 16);

  static Stream<Arguments> everyWay() {
    return Arrays.stream(Encoding.values())
        .flatMap(each -> Stream.of(Simd.WORDS, Simd.VECTOR).map(simd -> Arguments.of(each, simd)));
  }

  @ParameterizedTest
  @MethodSource("everyWay")
  void equalsJava(Encoding encoding, Simd simd) {
    try (BitVector bits = new BitVector("bits", arena);
        VarCharVector texts = new VarCharVector("texts", arena);
        LargeVarCharVector large = new LargeVarCharVector("large", arena)) {
      for (String pattern : PATTERNS) {
        Pattern java = Pattern.compile(pattern);
        ArrowMatcher matcher = new ArrowMatcher(pattern, simd);
        ArrowRewriter extractor = ArrowRewriter.extract(pattern, 1, simd);
        ArrowRewriter replacer = ArrowRewriter.replace(pattern, "<$1>", simd);
        for (int size : BATCH_SIZES) {
          List<byte[]> rows = rows(size, this::row);
          encoding.with(
              rows,
              random,
              arena,
              column -> {
                matcher.match(column, bits);
                assertThat(IntStream.range(0, bits.getValueCount()).mapToObj(bits::getObject))
                    .as(pattern)
                    .isEqualTo(answers(rows, java, Matcher::find));
                extractor.rewrite(column, texts);
                assertHolds(
                    texts, rows, java, m -> m.find() ? Objects.toString(m.group(1), "") : "");
                replacer.rewrite(column, texts);
                assertHolds(texts, rows, java, m -> m.replaceAll("<$1>"));
                replacer.rewrite(column, large);
                assertHolds(large, rows, java, m -> m.replaceAll("<$1>"));
              });
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("everyWay")
  void aMatchNeverSpansTwoRows(Encoding encoding, Simd simd) {
    String text = "the connection timed out today";
    List<byte[]> halves =
        IntStream.range(0, 3000)
            .map(i -> text.indexOf("timed") + 1 + i % 8)
            .boxed()
            .flatMap(cut -> rows(text.substring(0, cut), text.substring(cut)).stream())
            .toList();
    try (BitVector bits = new BitVector("bits", arena)) {
      for (String pattern : List.of("timed out", "(?i)TIMED OUT|ytHe", "(?s)conn.*today")) {
        ArrowMatcher matcher = new ArrowMatcher(pattern, simd);
        encoding.with(halves, random, arena, column -> matcher.match(column, bits));
        assertThat(IntStream.range(0, halves.size()).map(bits::get).sum()).as(pattern).isZero();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Encoding.class)
  void aRowMayBeLongerThanABlock(Encoding encoding) {
    String filler = "x".repeat(100_000);
    List<byte[]> rows = rows("ab", filler + "ab", filler, null, "", filler + "ab" + filler, "b");
    try (VarCharVector texts = new VarCharVector("texts", arena)) {
      ArrowRewriter replacer = ArrowRewriter.replace("a(b)", "$1$1$1");
      encoding.with(rows, random, arena, column -> replacer.rewrite(column, texts));
      assertHolds(texts, rows, Pattern.compile("ab"), matcher -> matcher.replaceAll("bbb"));
    }
  }

  @Test
  void aVarCharVectorTakesResultsUpToItsLimitAndThenNamesTheLargeOne() {
    try (VarCharVector texts = new VarCharVector("texts", arena)) {
      rewriteMegabytes(1025, (rewriter, column) -> rewriter.rewrite(column, texts));
      assertThat(texts.get(1024)).isEqualTo(MEGABYTE.getBytes(UTF_8));

      assertThatThrownBy(
              () -> rewriteMegabytes(2048, (rewriter, column) -> rewriter.rewrite(column, texts)))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("LargeVarCharVector");
      assertThat(texts.getValueCount()).isZero();
    }
  }

  @Test
  void aLargeVarCharVectorTakesResultsOverTwoGigabytes() {
    try (LargeVarCharVector large = new LargeVarCharVector("large", arena)) {
      large.allocateNew(2049L << 20, 2049);
      rewriteMegabytes(2049, (rewriter, column) -> rewriter.rewrite(column, large));

      assertThat(large.get(2048)).isEqualTo(MEGABYTE.getBytes(UTF_8));
    }
  }

  private void rewriteMegabytes(int count, BiConsumer<ArrowRewriter, StringColumn> rewrite) {
    ArrowRewriter rewriter = ArrowRewriter.replace("a", MEGABYTE);
    Encoding.VARCHAR_BY_INT.with(
        Collections.nCopies(count, "a".getBytes(UTF_8)),
        random,
        arena,
        column -> rewrite.accept(rewriter, column));
  }

  @Test
  void saysWhenJavaRunsAPattern() {
    assertThat(ArrowMatcher.compile("(\\w)\\X").fallbackReason()).isPresent();
    assertThat(ArrowRewriter.extract("(\\w)\\X", 1).fallbackReason()).isPresent();
    assertThat(ArrowMatcher.compile("\\w+").fallbackReason()).isEmpty();
  }

  private byte[] row() {
    StringBuilder text = new StringBuilder();
    for (int parts = random.nextInt(random.nextInt(20) == 0 ? 60 : 7); parts > 0; parts--) {
      text.append(
          random.nextInt(15) == 0
              ? pick("é", "éé", "😀", "\n", "接続")
              : pick("a", "b", "ab", " ", ".", "12", "7.5", "@", "ERR", "OR", "Timed out", ".png"));
    }
    byte[] row = text.toString().getBytes(UTF_8);
    if (row.length > 0 && random.nextInt(30) == 0) {
      row[random.nextInt(row.length)] = (byte) (0x80 + random.nextInt(0x80));
    }
    return row;
  }

  private static <T> List<T> answers(List<byte[]> rows, Pattern java, Function<Matcher, T> answer) {
    return rows.stream()
        .map(row -> row == null ? null : answer.apply(java.matcher(new String(row, UTF_8))))
        .toList();
  }

  private static void assertHolds(
      VariableWidthFieldVector texts,
      List<byte[]> rows,
      Pattern java,
      Function<Matcher, String> answer) {
    ValueVectorUtility.validateFull(texts);
    assertThat(IntStream.range(0, texts.getValueCount()).mapToObj(texts::get).toArray())
        .as(java.pattern())
        .isEqualTo(answers(rows, java, answer.andThen(text -> text.getBytes(UTF_8))).toArray());
  }
}
