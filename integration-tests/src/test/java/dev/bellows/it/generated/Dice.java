package dev.bellows.it.generated;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices among pieces of text. */
final class Dice {
  private final SplittableRandom random;

  /** Each number has a sequence of its own, so a query does not depend on those before it. */
  Dice(long seed, int number) {
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  /** Both ends are included. */
  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String pick(String... choices) {
    return choices[below(choices.length)];
  }

  String several(int least, int most, String separator, Supplier<String> part) {
    return Stream.generate(part).limit(between(least, most)).collect(joining(separator));
  }
}
