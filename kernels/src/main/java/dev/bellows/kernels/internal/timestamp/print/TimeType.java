package dev.bellows.kernels.internal.timestamp.print;

/** What the number that a {@link TimePrinter} takes stands for. */
public enum TimeType {
  /** Microseconds from the epoch to an instant. */
  TIMESTAMP,
  /** Microseconds from the epoch to a wall-clock time. */
  TIMESTAMP_NTZ,
  /** Days from the epoch. */
  DATE,
  /** Seconds from the epoch to an instant, as {@code from_unixtime} takes them. */
  UNIX_SECONDS
}
