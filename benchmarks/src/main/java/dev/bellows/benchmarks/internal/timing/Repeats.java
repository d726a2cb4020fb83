package dev.bellows.benchmarks.internal.timing;

import java.io.Serializable;
import java.time.Duration;

/** How often a JVM runs a piece of work: {@code least} times, and on until either limit is met. */
public record Repeats(int least, int most, Duration enough) implements Serializable {
  boolean wantsAnother(int runs, Duration spent) {
    return runs < least || (runs < most && spent.compareTo(enough) < 0);
  }
}
