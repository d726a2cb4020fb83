package dev.bellows.it.csv;

import dev.bellows.it.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** The seeded choices of one case. */
final class Dice extends Choices {
  Dice(long seed, int number) {
    super(new SplittableRandom(seed).nextLong() + number);
  }

  /** A number that fits in so many bits with its sign, and often in fewer. */
  long signed(int bits) {
    return random.nextLong() >> (Long.SIZE - (oneIn(2) ? bits : 1 + below(bits)));
  }

  /** From one digit to so many. */
  String digits(int most) {
    return random
        .ints(1 + below(most), 0, 10)
        .mapToObj(String::valueOf)
        .collect(Collectors.joining());
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, new Random(random.nextLong()));
    return copy;
  }
}
