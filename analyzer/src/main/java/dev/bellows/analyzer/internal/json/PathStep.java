package dev.bellows.analyzer.internal.json;

/** One step of a path into a JSON document. */
public sealed interface PathStep {
  /** {@code .name} or {@code ['name']}. */
  record Name(String name) implements PathStep {}

  /** {@code [3]}. */
  record Index(int index) implements PathStep {}

  /** {@code [*]}. */
  record Each() implements PathStep {}
}
