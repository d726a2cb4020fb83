package dev.bellows.kernels.internal.mapping;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Strings;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.shape.Mapping.Kind;
import dev.bellows.kernels.internal.shape.TextWriter;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the kernel against {@link Spark3}, from which it also learns. */
@ParameterizedClass
@EnumSource(names = {"WORDS", "VECTOR"})
class CharacterMapperTest {
  private static final Mapping LOWER = new Mapping(Kind.LOWER, "", "", false);
  private static final Mapping UPPER = new Mapping(Kind.UPPER, "", "", false);
  private static final Mapping INITCAP = new Mapping(Kind.INITCAP, "", "", false);
  private static final Mapping GROWING = translate("aZé", "😀🚀𐐀");
  private static final Locale TURKISH = Locale.forLanguageTag("tr");

  /** The ends of the ranges of letters, the bytes beside those, and what the calls translate. */
  private static final List<String> ASCII = characters("aazAZZbmnMNiIJ@[`{    \t\0\177.-_,'09");

  /** None depends on its neighbours. Some change their length in bytes, or become several. */
  private static final List<List<String>> SCRIPTS =
      Stream.of(
              "éÉñÑøÿµÌĮ\u0080\u00a0\u07ff\u0800",
              "приветЖЁЯ ",
              "αβςσάΆΩΟΔ ",
              "日本語한\uffff\ufffd",
              "😀🚀𐐀𐐨\udbff\udfff",
              "ßŉǰΐİıſǆǅǄȺɐᾳᾷẞﬃ\u212a")
          .map(CharacterMapperTest::characters)
          .toList();

  /** Stray, cut off, overlong, surrogate and too high. No valid text after one completes it. */
  private static final List<String> INVALID =
      List.of(
          "80",
          "bf",
          "c3",
          "ce",
          "e697",
          "f09f98",
          "c080",
          "c1bf",
          "e08080",
          "e09fbf",
          "eda080",
          "f08fbfbf",
          "f4908080",
          "f8",
          "ff");

  private final Locale original = Locale.getDefault();
  private final Locale display = Locale.getDefault(Locale.Category.DISPLAY);
  private final Locale format = Locale.getDefault(Locale.Category.FORMAT);
  private final Random random = new Random(1);

  @Parameter Simd simd;

  static List<Mapping> mappings() {
    String letters = "abcdefghijklmnopqrstuvwxyz";
    String rotated = letters.substring(13) + letters.substring(0, 13);
    return List.of(
        LOWER,
        UPPER,
        INITCAP,
        GROWING,
        translate("", ""),
        translate("@.", "_"),
        translate("-.,é😀", "\0x"),
        translate("aa\0", "bc0"),
        translate(" ", "_"),
        translate(" ", ""),
        translate("_日", "  "),
        translate("az", "AZ"),
        translate("@`\0 ", "`@ \0"),
        translate("éж日😀Σ", "e語ñ!σ"),
        translate(
            letters + letters.toUpperCase(Locale.ROOT),
            rotated + rotated.toUpperCase(Locale.ROOT)));
  }

  @BeforeEach
  void useEnglish() {
    Locale.setDefault(Locale.US);
  }

  @AfterEach
  void restoreTheLocale() {
    Locale.setDefault(original);
    Locale.setDefault(Locale.Category.DISPLAY, display);
    Locale.setDefault(Locale.Category.FORMAT, format);
  }

  @ParameterizedTest
  @MethodSource("mappings")
  void answersEveryOrdinaryRowWhereverItStands(Mapping mapping) {
    CharacterMapper mapper = mapper(mapping);
    for (int i = 0; i < 500; i++) {
      for (Row row : placed(Row.of(ordinaryText()))) {
        assertAnswers(mapper, mapping, row);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("mappings")
  void answersARunOfEveryLengthBesideWhatEndsIt(Mapping mapping) {
    CharacterMapper mapper = mapper(mapping);
    for (int length = 0; length <= 170; length++) {
      String run = "bY".repeat(length).substring(0, length);
      for (String end : List.of("", " b", " Y", ".", "é", " é", "😀")) {
        // Small scratch shows a write past its end.
        mapper.shrink();
        assertAnswers(mapper, mapping, Row.of(run + end));
        assertAnswers(mapper, mapping, Row.of(end + run + end + run).amongNeighbours());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("mappings")
  void declinesInvalidUtf8AndAnswersTheNextRow(Mapping mapping) {
    CharacterMapper mapper = mapper(mapping);
    for (String invalid : INVALID) {
      for (int i = 0; i < 8; i++) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes((i % 2 == 0 ? "" : ordinaryText()).getBytes(UTF_8));
        bytes.writeBytes(HexFormat.of().parseHex(invalid));
        bytes.writeBytes((i % 4 < 2 ? "" : ordinaryText()).getBytes(UTF_8));
        for (Row row : placed(Row.of(bytes.toByteArray()))) {
          assertThat(answer(mapper, row)).as("%s", row).isNull();
        }
        assertAnswers(mapper, mapping, Row.of(ordinaryText()));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LOWER", "INITCAP"})
  void aCapitalSigmaIsRightOrDeclined(Kind kind) {
    Mapping mapping = new Mapping(kind, "", "", false);
    CharacterMapper mapper = mapper(mapping);
    int answeredSigmas = 0;
    for (String text : Strings.every("ΣΑa .'1\u0301", 5)) {
      Row row = Row.of(text).padded(2, 2, "α".getBytes(UTF_8));
      if (!text.contains("Σ") || answer(mapper, row) != null) {
        assertAnswers(mapper, mapping, row);
        answeredSigmas += text.contains("Σ") ? 1 : 0;
      }
    }
    assertThat(answeredSigmas).isGreaterThan(2_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ΟΔΟΣ", "ΣΟΦΟΣ ΚΟΣΜΟΣ", "ΟΔΟΣ, 12", "ΤΕΛΟΣ.", "Σοφία", "ΘΑΛΑΣΣΑ\tΦΩΣ\n"})
  void answersGreekWords(String text) {
    for (Mapping mapping : List.of(LOWER, UPPER, INITCAP)) {
      CharacterMapper mapper = mapper(mapping);
      placed(Row.of(text)).forEach(row -> assertAnswers(mapper, mapping, row));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "tr", "az", "lt", "el"})
  void onlyACombiningMarkIsDeclinedForALocale(String language) {
    Locale.setDefault(Locale.forLanguageTag(language));
    boolean marksMatter = List.of("tr", "az", "lt").contains(language);
    for (Mapping mapping : List.of(LOWER, UPPER, INITCAP)) {
      CharacterMapper mapper = mapper(mapping);
      for (String text : Strings.every("IiİıJÌ \u0307\u0301", 4)) {
        boolean mayDecline = marksMatter && (text.contains("\u0307") || text.contains("\u0301"));
        if (!mayDecline || answer(mapper, Row.of(text)) != null) {
          assertAnswers(mapper, mapping, Row.of(text));
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LOWER", "UPPER", "INITCAP"})
  void workersOfOneKernelFollowTheLocaleFromRowToRow(Kind kind) {
    Mapping mapping = new Mapping(kind, "", "", false);
    Kernel<CharacterMapper> kernel = kernel(mapping);
    List<CharacterMapper> mappers = List.of(kernel.newWorker(), kernel.newWorker());
    mappers.forEach(mapper -> mapper.learnFrom(Spark3.function(mapping)));
    for (int i = 0; i < 30; i++) {
      Locale.setDefault(Locale.forLanguageTag(List.of("en", "tr", "lt").get(random.nextInt(3))));
      CharacterMapper mapper = mappers.get(random.nextInt(2));
      // Where marks are declined, so is an unassigned code point, which might be one.
      String assigned = ordinaryText().replaceAll("\\p{Cn}", "");
      for (String text : List.of("DIŞ iç İÌ", "TITLE title", assigned)) {
        assertAnswers(mapper, mapping, Row.of(text));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"I", "İ", "Ⱥ", "ẞ"})
  void keepsNothingThatItLearnedWhileTheLocaleChanged(String trigger) {
    AtomicBoolean changed = new AtomicBoolean();
    CharacterMapper mapper = kernel(LOWER).newWorker();
    mapper.learnFrom(
        text -> {
          if (text.endsWith(trigger) && !changed.getAndSet(true)) {
            Locale.setDefault(TURKISH);
          }
          return Spark3.function(LOWER).apply(text);
        });
    Row row = Row.of("Iİ Ⱥẞ");

    assertThat(answer(mapper, row)).isNull();
    Locale.setDefault(Locale.US);
    assertAnswers(mapper, LOWER, row);
  }

  @Test
  void declinesUntilItHasSparksFunction() {
    CharacterMapper mapper = kernel(UPPER).newWorker();

    assertThat(answer(mapper, Row.of("abc"))).isNull();
    mapper.learnFrom(Spark3.function(UPPER));
    assertAnswers(mapper, UPPER, Row.of("abc"));
  }

  @Test
  void aSecondWorkerDoesNotAskAgain() {
    AtomicInteger questions = new AtomicInteger();
    UnaryOperator<String> counting =
        text -> {
          questions.incrementAndGet();
          return Spark3.function(UPPER).apply(text);
        };
    Kernel<CharacterMapper> kernel = kernel(UPPER);
    for (boolean first : List.of(true, false)) {
      CharacterMapper mapper = kernel.newWorker();
      mapper.learnFrom(counting);
      assertAnswers(mapper, UPPER, Row.of("aé日ﬃ😀"));
      assertThat(questions.getAndSet(0) > 0).isEqualTo(first);
    }
  }

  @Test
  void declinesOnlyTheRowsThatNeedRefusedScratch() {
    CharacterMapper upper = mapper(UPPER, bytes -> false);
    CharacterMapper growing = mapper(GROWING, bytes -> false);

    assertThat(answer(upper, Row.of("a".repeat(500)))).isNull();
    assertAnswers(upper, UPPER, Row.of("straße"));
    // The row would fit, and its answer does not.
    assertThat(answer(growing, Row.of("a".repeat(60)))).isNull();
    assertAnswers(growing, GROWING, Row.of("banana"));
    assertAnswers(growing, GROWING, Row.of("b".repeat(500)));
  }

  @Test
  void growsAgainOnceItIsAllowedTo() {
    AtomicBoolean allowed = new AtomicBoolean();
    CharacterMapper mapper = mapper(GROWING, bytes -> allowed.get());
    Row row = Row.of("a".repeat(10_000));

    assertThat(answer(mapper, row)).isNull();
    allowed.set(true);
    assertAnswers(mapper, GROWING, row);
  }

  @Test
  void asksForAllScratchAndDropsItWhenShrunk() {
    AtomicInteger taken = new AtomicInteger();
    CharacterMapper mapper = mapper(GROWING, bytes -> taken.addAndGet((int) bytes) > 0);
    int first = mapper.output().length;
    for (String text : List.of("a".repeat(10_000), ("a".repeat(50) + "b".repeat(200)).repeat(9))) {
      assertAnswers(mapper, GROWING, Row.of(text));
      assertThat(mapper.output()).hasSize(first + taken.getAndSet(0));
      mapper.shrink();
      assertThat(mapper.output()).hasSize(first);
    }
  }

  private static Mapping translate(String characters, String replacements) {
    return new Mapping(Kind.TRANSLATE, characters, replacements, false);
  }

  private static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  private Kernel<CharacterMapper> kernel(Mapping mapping) {
    return MappingKernels.of(mapping, UTF8_BINARY).product().build(simd);
  }

  private CharacterMapper mapper(Mapping mapping) {
    return mapper(mapping, Allowance.UNLIMITED);
  }

  private CharacterMapper mapper(Mapping mapping, Allowance scratch) {
    CharacterMapper mapper = kernel(mapping).newWorker(scratch);
    mapper.learnFrom(Spark3.function(mapping));
    return mapper;
  }

  private String ordinaryText() {
    StringBuilder text = new StringBuilder();
    for (int parts = 1 + random.nextInt(5); parts > 0; parts--) {
      text.append(
          switch (random.nextInt(4)) {
            case 0 -> Strings.random(random, ASCII, 1 << random.nextInt(8));
            case 1 -> Strings.random(random, characters("bcY"), 100);
            default -> Strings.random(random, SCRIPTS.get(random.nextInt(SCRIPTS.size())), 12);
          });
    }
    return text.toString();
  }

  /** The row as a whole array, at the start and the end of one, and amid bytes that mislead. */
  private List<Row> placed(Row row) {
    byte[] garbage = new byte[7];
    random.nextBytes(garbage);
    return List.of(
        row,
        row.amongNeighbours(),
        row.padded(0, 1 + random.nextInt(70), (byte) 0xA9),
        row.padded(1 + random.nextInt(70), 0, (byte) 0xC3),
        row.padded(random.nextInt(70), random.nextInt(70), garbage));
  }

  private static void assertAnswers(CharacterMapper mapper, Mapping mapping, Row row) {
    byte[] before = row.bytes().clone();
    byte[] answer = answer(mapper, row);
    Row expected = Row.of(Spark3.function(mapping).apply(row.text()));

    assertThat(answer).as("%s becomes %s", row, expected).isEqualTo(expected.bytes());
    assertThat(row.bytes()).isEqualTo(before);
  }

  /** Null if the row is declined. */
  private static byte[] answer(CharacterMapper mapper, Row row) {
    int outcome = mapper.run(row.bytes(), row.from(), row.to());
    return switch (outcome) {
      case Worker.DECLINED -> null;
      case TextWriter.PART -> Arrays.copyOfRange(row.bytes(), mapper.partStart(), mapper.partEnd());
      default -> Arrays.copyOf(mapper.output(), outcome);
    };
  }
}
