package dev.bellows.analyzer.internal;

import org.jspecify.annotations.Nullable;

/**
 * Why an expression is left to Spark.
 *
 * @param code the kind of cause
 * @param offset the construct's UTF-16 index in the pattern or format, or {@link #NO_OFFSET}
 * @param message one sentence that tells the user what to change
 * @param rewrite a whole pattern or format with the same purpose that is admitted, if one is known
 */
public record Refusal(ReasonCode code, int offset, String message, @Nullable String rewrite) {
  /** The offset of a refusal that concerns the whole expression. */
  public static final int NO_OFFSET = -1;

  /** For a function that takes no regex, and so has no other way to ignore case. */
  public static final Refusal COLLATED =
      new Refusal(
          ReasonCode.COLLATION,
          "The column has a collation other than UTF8_BINARY; use a binary column.");

  public Refusal(ReasonCode code, int offset, String message) {
    this(code, offset, message, null);
  }

  public Refusal(ReasonCode code, String message) {
    this(code, NO_OFFSET, message);
  }

  public Refusal withRewrite(@Nullable String newRewrite) {
    return new Refusal(code, offset, message, newRewrite);
  }
}
