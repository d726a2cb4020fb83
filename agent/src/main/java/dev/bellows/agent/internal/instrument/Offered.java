package dev.bellows.agent.internal.instrument;

import org.jspecify.annotations.Nullable;

/** The formatters of one reader that have been offered a guard. A reader has up to three. */
public record Offered(Object formatter, @Nullable Offered earlier) {
  public boolean contains(Object wanted) {
    for (Offered entry = this; entry != null; entry = entry.earlier) {
      if (entry.formatter == wanted) {
        return true;
      }
    }
    return false;
  }
}
