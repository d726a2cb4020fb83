package dev.bellows.kernels.internal.shape;

/**
 * One of Spark's functions that replace each character by itself.
 *
 * @param characters those that {@code translate} replaces, and otherwise empty
 * @param replacements what it replaces them by
 * @param icu whether Spark takes letter case from ICU, and not from the JVM
 */
public record Mapping(Kind kind, String characters, String replacements, boolean icu) {
  /** Which function is called. */
  public enum Kind {
    LOWER,
    UPPER,
    INITCAP,
    TRANSLATE
  }
}
