package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Worker;
import org.jspecify.annotations.Nullable;

/** The form of a spec's answers, which also says what kind of worker its kernel makes. */
public sealed interface Shape {
  /** Null unless the answer is a primitive. */
  default @Nullable Primitive type() {
    return null;
  }

  /** The outcome of any {@link Worker}'s run is itself the answer: a truth, a place or a count. */
  record Outcome(@Override Primitive type) implements Shape {}

  /** The value that a {@link ValueParser} has read. */
  record Value(@Override Primitive type, OnMalformed onMalformed) implements Shape {}

  /** The decimal that a number's parser has read. */
  record Decimal(int precision, int scale, OnMalformed onMalformed) implements Shape {}

  /** The string that a {@link TextWriter} has written. */
  record Text() implements Shape {}

  /** The same, from a writer that has to be told what the running Spark makes of characters. */
  record Mapped(Mapping mapping) implements Shape {}

  /** What a {@link Slicer} has cut out of the row. */
  enum Pieces implements Shape {
    /** A string, or NULL if there is no piece. */
    ONE,
    ARRAY,
    /** Keys and values in turn. */
    MAP
  }

  /** An array with the truth of each of a list's conditions. */
  record Flags(int count) implements Shape {}

  /** The rows, arrays and maps, one inside the other, that a {@link TreeParser} has built. */
  record Nested() implements Shape {}
}
