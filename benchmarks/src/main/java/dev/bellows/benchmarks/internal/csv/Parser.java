package dev.bellows.benchmarks.internal.csv;

/** Reads lines of UTF-8 one after another, for one thread. */
interface Parser {
  /** The next line's columns. */
  Row next();
}
