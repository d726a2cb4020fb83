package dev.bellows.kernels.internal.number;

/** Spark's three ways to evaluate a cast. */
public enum NumberMode {
  /** {@code cast} without ANSI mode. A cast to an integer type drops a fraction. */
  LEGACY,
  /** {@code try_cast}. It reads rows as ANSI mode does. */
  TRY,
  /** {@code cast} in ANSI mode. A fraction is malformed for an integer type. */
  ANSI
}
