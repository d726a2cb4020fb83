package dev.bellows.agent.internal.spark;

import org.jspecify.annotations.Nullable;

/** Reads the option {@code encoding}. */
public final class Charsets {
  private Charsets() {}

  /** It takes any name, since the error for an unknown one is Spark's to raise. */
  public static boolean isUtf8(@Nullable String name) {
    return "UTF-8".equalsIgnoreCase(name) || "UTF8".equalsIgnoreCase(name);
  }
}
