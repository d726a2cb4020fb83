package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.tables.Sql;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * Made-up words of 6 to 10 letters. For a seed they are the words that {@code choices(letters,
 * k=randint(6, 10))} draws from Python's {@code random.Random}, so a PySpark job can use the same.
 */
final class Keywords {
  private static final int SHORTEST = 6;
  private static final int LENGTHS = 5;
  private static final int LETTERS = 26;

  private final MersenneTwister random;

  private Keywords(int seed) {
    random = new MersenneTwister(new int[] {seed});
  }

  /** A pattern that matches any of {@code count} words. */
  static String alternation(int count, int seed) {
    Keywords keywords = new Keywords(seed);
    return Sql.each(count, "|", unused -> keywords.next());
  }

  private String next() {
    int extra;
    do {
      extra = bits(3);
    } while (extra >= LENGTHS);
    return Sql.each(
        SHORTEST + extra, "", unused -> Character.toString('a' + (int) (fraction() * LETTERS)));
  }

  /** A number from 0 up to 1, made of 53 bits. */
  private double fraction() {
    long high = bits(27);
    return ((high << 26) + bits(26)) * 0x1p-53;
  }

  private int bits(int count) {
    return random.nextInt() >>> (Integer.SIZE - count);
  }
}
