package dev.bellows.benchmarks.internal.csv;

/**
 * A field that is read.
 *
 * @param field its place in the line
 */
record Column(int field, Type type) {}
