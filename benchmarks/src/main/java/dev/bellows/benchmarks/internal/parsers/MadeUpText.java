package dev.bellows.benchmarks.internal.parsers;

import static dev.bellows.benchmarks.internal.tables.Alphabet.ARABIC;
import static dev.bellows.benchmarks.internal.tables.Alphabet.CHINESE;
import static dev.bellows.benchmarks.internal.tables.Alphabet.CYRILLIC;
import static dev.bellows.benchmarks.internal.tables.Alphabet.GREEK;

import dev.bellows.benchmarks.internal.tables.Alphabet;
import dev.bellows.benchmarks.internal.tables.Sql;
import java.util.List;
import java.util.Random;

/** Draws running text. */
public record MadeUpText(Random random) {
  private static final List<Alphabet> SCRIPTS = List.of(CYRILLIC, GREEK, ARABIC, CHINESE);

  /** One word in five ends in one of the marks. */
  public String words(Alphabet alphabet, int count, String... marks) {
    return Sql.each(
        count,
        alphabet.separator,
        unused -> alphabet.word(random) + (random.nextInt(5) == 0 ? pick(marks) : ""));
  }

  /** About 2 KB in a script other than Latin, with commas and some emoji. */
  public String inAnotherScript() {
    return words(SCRIPTS.get(random.nextInt(SCRIPTS.size())), 125, ".", ",", "2024", "👍");
  }

  public String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
