package dev.bellows.analyzer.internal.datetime;

/** What a part of a format reads or prints. */
public enum Field {
  YEAR,
  MONTH,
  DAY,
  DAY_OF_YEAR,
  /** 0 to 23. */
  HOUR,
  /** 1 to 24. */
  CLOCK_HOUR,
  /** 0 to 11. */
  HALF_DAY_HOUR,
  /** 1 to 12. */
  HALF_DAY_CLOCK_HOUR,
  /** 0 for AM and 1 for PM. */
  HALF_DAY,
  MINUTE,
  SECOND,
  NANO,
  /** Seconds east of UTC. */
  OFFSET,

  // The fields below are only printed.

  /** 0 before the year 1, and 1 from then on. */
  ERA,
  /** Counts from 1 in each era, so the year 0 is 1 BC. */
  YEAR_OF_ERA,
  /** 1 for Monday to 7 for Sunday. */
  DAY_OF_WEEK
}
