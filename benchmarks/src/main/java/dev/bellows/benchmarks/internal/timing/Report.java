package dev.bellows.benchmarks.internal.timing;

import java.util.List;

/**
 * What a suite found.
 *
 * @param problems wrong answers and failures, a sentence each
 */
public record Report(String markdown, List<String> problems) {
  /** The report of a suite that found no problem. */
  public static Report of(String markdown) {
    return new Report(markdown, List.of());
  }
}
