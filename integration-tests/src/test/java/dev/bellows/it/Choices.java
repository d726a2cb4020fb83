package dev.bellows.it;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices, which each generator of rows or queries extends with its own. */
public class Choices {
  protected final SplittableRandom random;

  protected Choices(long seed) {
    random = new SplittableRandom(seed);
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean oneIn(int times) {
    return below(times) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  public String pick(String... choices) {
    return choices[below(choices.length)];
  }
}
