package dev.bellows.agent.internal.reader;

import org.jspecify.annotations.Nullable;

/**
 * The formatters of one reader that the agent has seen, and has given a guard if it could. A reader
 * has up to three.
 */
public record SeenFormatters(Object formatter, @Nullable SeenFormatters earlier) {
  public boolean contains(Object wanted) {
    for (SeenFormatters entry = this; entry != null; entry = entry.earlier) {
      if (entry.formatter == wanted) {
        return true;
      }
    }
    return false;
  }
}
