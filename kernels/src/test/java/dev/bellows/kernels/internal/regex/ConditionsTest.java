package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.Condition.Place;
import dev.bellows.kernels.internal.regex.set.ConditionKernels;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.regex.set.RowTrigrams;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds lists of conditions against Java's matcher and {@code String}, one condition at a time. */
class ConditionsTest {
  private static final List<String> WORDS =
      List.of(
          "ab",
          "abc",
          "bot/",
          "Gecko",
          "crawler",
          "a-b c",
          "kk",
          "i",
          "",
          "@`",
          "\u00e9t\u00e9",
          "\u043a\u043e\u0442");

  private final Random random = new Random(1);
  private final Generator generator = new Generator(2);
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, Pattern> patterns = new HashMap<>();

  @Test
  void aRowOnWhichJavaCanThrowIsDeclinedThoughItLacksTheLiteral() {
    List<Condition> conditions =
        Stream.of("(?i)(.)\\1crawler", "gecko", "bot/", "spider", "fetcher", "archiver")
            .<Condition>map(Condition.Finds::new)
            .toList();
    Row row = Row.of("😀😀");

    assertThat(worker(conditions, true).run(row.bytes(), row.from(), row.to()))
        .isEqualTo(Worker.DECLINED);
  }

  @ParameterizedTest
  @CsvSource({"3, 600", "12, 200", "150, 15"})
  void theFirstAndAllTrueConditionsAreJavas(int size, int lists) {
    int answered = 0;
    int trueAtAll = 0;
    for (int list = 0; list < lists; list++) {
      rows.clear();
      List<Condition> conditions = Stream.generate(() -> condition(2)).limit(size).toList();
      IntStream.range(0, 30).forEach(i -> rows.add(rowOfWords()));
      ConditionWorker first = worker(conditions, true);
      ConditionWorker all = worker(conditions, false);
      for (Row plain : rows) {
        Row row = random.nextBoolean() ? plain : plain.amongNeighbours();
        List<Integer> expected =
            IntStream.range(0, size)
                .filter(i -> holds(conditions.get(i), row.text()))
                .boxed()
                .toList();
        int index = first.run(row.bytes(), row.from(), row.to());
        int count = all.run(row.bytes(), row.from(), row.to());
        assertThat(index)
            .as("%s on %s", conditions, row)
            .isIn(Worker.DECLINED, expected.isEmpty() ? size : expected.get(0));
        if (count != Worker.DECLINED) {
          assertThat(IntStream.range(0, count).map(all::trueCondition).boxed().toList())
              .as("%s on %s", conditions, row)
              .isEqualTo(expected);
          answered++;
          trueAtAll += count;
        }
      }
    }
    assertThat(answered).isGreaterThan(25 * lists);
    assertThat(trueAtAll).isGreaterThan(answered / 2);
  }

  @Test
  void trigramsTurnAwayManyRowsAndNoneThatMatches() {
    RowTrigrams trigrams = new RowTrigrams();
    int turnedAway = 0;
    int matching = 0;
    for (int list = 0; list < 1500; list++) {
      rows.clear();
      List<Condition.Call> calls = condition(1).calls();
      IntStream.range(0, 30).forEach(i -> rows.add(rowOfWords().amongNeighbours()));
      for (Condition.Call call : calls) {
        boolean hasPattern = call instanceof Condition.Finds || call instanceof Condition.IsLike;
        RequiredTrigrams required = hasPattern ? RequiredTrigrams.of(call, 0) : null;
        for (Row row : required == null ? List.<Row>of() : rows) {
          trigrams.load(row.bytes(), row.from(), row.to());
          boolean matches = holds(call, row.text());
          assertThat(required.mayBeIn(trigrams) || !matches).as("%s on %s", call, row).isTrue();
          turnedAway += required.mayBeIn(trigrams) ? 0 : 1;
          matching += matches ? 1 : 0;
        }
      }
    }

    assertThat(turnedAway).isGreaterThan(1000);
    assertThat(matching).isGreaterThan(100);
  }

  @Test
  void loweringAgreesWithJavasOnEveryCharacterThatIsNotDeclined() {
    List<Condition> letters =
        IntStream.rangeClosed('a', 'z')
            .<Condition>mapToObj(
                letter -> new Condition.Holds(Place.ANYWHERE, Character.toString(letter), true))
            .toList();
    ConditionWorker worker = worker(letters, true);
    List<Integer> declined = new ArrayList<>();
    for (int character = 0; character < 0x20000; character++) {
      String lowered = Character.toString(character).toLowerCase(Locale.ROOT);
      byte[] row = Character.toString(character).getBytes(UTF_8);
      int index = worker.run(row, 0, row.length);
      if (index == Worker.DECLINED) {
        declined.add(character);
      } else if (index
              != lowered
                      .chars()
                      .filter(unit -> unit >= 'a' && unit <= 'z')
                      .findFirst()
                      .orElse('z' + 1)
                  - 'a'
          || lowered.codePoints().count() != 1) {
        throw new AssertionError("U+" + Integer.toHexString(character));
      }
    }
    assertThat(declined).containsExactly(0x130, 0x212A);
  }

  @Test
  void aLoweredRowThatIsNotAsciiIsDeclinedInATurkishLocale() {
    ConditionWorker worker = worker(List.of(new Condition.Holds(Place.ANYWHERE, "is", true)), true);
    byte[] row = "\u00e7 IS".getBytes(UTF_8);
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(worker.run(row, 0, row.length)).isEqualTo(Worker.DECLINED);
    } finally {
      Locale.setDefault(before);
    }
    assertThat(worker.run(row, 0, row.length)).isZero();
  }

  private static ConditionWorker worker(List<Condition> conditions, boolean stopsAtFirst) {
    return new ConditionsSpec(conditions, stopsAtFirst).compile(Simd.WORDS).product().newWorker();
  }

  private Condition condition(int depth) {
    int kind = random.nextInt(depth == 0 ? 9 : 12);
    if (kind < 5) {
      return pattern();
    } else if (kind < 8) {
      String text = word() + (random.nextBoolean() ? word() : "");
      return new Condition.Holds(
          List.of(Place.values()).get(random.nextInt(4)),
          text,
          random.nextBoolean() && text.chars().allMatch(unit -> unit < 0x80));
    } else if (kind == 8) {
      return new Condition.HasLength(random.nextInt(30), random.nextBoolean());
    }
    List<Condition> parts = List.of(condition(depth - 1), condition(depth - 1));
    return kind == 9
        ? parts.get(0).negated()
        : kind == 10 ? new Condition.AllOf(parts) : new Condition.AnyOf(parts);
  }

  private Condition pattern() {
    while (true) {
      String pattern = generator.pattern() + (random.nextBoolean() ? word() : "");
      Condition.Call call = new Condition.Finds(pattern);
      if (ConditionKernels.judge(call).refusal().isEmpty()
          && new RLikeSpec(pattern, 0).judge().product().safeStockLength() >= 256) {
        rows.addAll(generator.rows(rows.size() < 40 ? 4 : 0));
        patterns.put(pattern, Pattern.compile(pattern));
        return call;
      }
    }
  }

  private Row rowOfWords() {
    ByteArrayOutputStream row = new ByteArrayOutputStream();
    for (int words = random.nextInt(9); words > 0; words--) {
      row.writeBytes(
          (random.nextInt(4) == 0 ? word().toUpperCase(Locale.ROOT) : word()).getBytes(UTF_8));
    }
    return Row.of(row.toByteArray());
  }

  private String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private boolean holds(Condition condition, String row) {
    if (condition instanceof Condition.Finds finds) {
      return patterns.get(finds.pattern()).matcher(row).find();
    } else if (condition instanceof Condition.HasLength length) {
      return (length.lowered() ? row.toLowerCase(Locale.ROOT) : row).codePoints().count()
          >= length.least();
    } else if (condition instanceof Condition.Holds text) {
      String subject = text.lowered() ? row.toLowerCase(Locale.ROOT) : row;
      return switch (text.place()) {
        case ANYWHERE -> subject.contains(text.text());
        case START -> subject.startsWith(text.text());
        case END -> subject.endsWith(text.text());
        case WHOLE -> subject.equals(text.text());
      };
    } else if (condition instanceof Condition.AllOf) {
      return condition.parts().stream().allMatch(part -> holds(part, row));
    }
    return condition.parts().stream().anyMatch(part -> holds(part, row))
        == condition instanceof Condition.AnyOf;
  }
}
