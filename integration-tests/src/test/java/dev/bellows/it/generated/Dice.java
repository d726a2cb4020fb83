package dev.bellows.it.generated;

import static java.util.stream.Collectors.joining;

import dev.bellows.it.Choices;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices among pieces of text. */
final class Dice extends Choices {
  /** Each number has a sequence of its own, so a query does not depend on those before it. */
  Dice(long seed, int number) {
    super(new SplittableRandom(seed).nextLong() + number);
  }

  /** Both ends are included. */
  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  String several(int least, int most, String separator, Supplier<String> part) {
    return Stream.generate(part).limit(between(least, most)).collect(joining(separator));
  }
}
