package dev.bellows.arrow;

/** What becomes of a malformed row, as in Spark's three modes. */
public enum CastMode {
  /** {@code cast} without ANSI mode: the row becomes null. An integer loses its fraction. */
  LEGACY,
  /** {@code try_cast} and {@code try_to_timestamp}: the row becomes null. */
  TRY,
  /** {@code cast} in ANSI mode: the call throws a {@link MalformedRowException}. */
  ANSI
}
