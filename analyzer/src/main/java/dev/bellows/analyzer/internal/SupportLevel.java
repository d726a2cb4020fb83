package dev.bellows.analyzer.internal;

import java.util.Optional;

/** Whether a kernel may run an expression. */
public sealed interface SupportLevel {
  /** A kernel equals Spark on every row that it answers. */
  record Compatible() implements SupportLevel {}

  /** A kernel can run it, but Java has a quirk here that the kernel does not copy. */
  record Incompatible(Refusal cause) implements SupportLevel {}

  /** Only Spark can run it. */
  record Unsupported(Refusal cause) implements SupportLevel {}

  /** The level's name, as events and reports show it. */
  default String label() {
    return getClass().getSimpleName();
  }

  /** Why the level is not {@link Compatible}. */
  default Optional<Refusal> refusal() {
    if (this instanceof Incompatible incompatible) {
      return Optional.of(incompatible.cause());
    }
    return this instanceof Unsupported unsupported
        ? Optional.of(unsupported.cause())
        : Optional.empty();
  }
}
