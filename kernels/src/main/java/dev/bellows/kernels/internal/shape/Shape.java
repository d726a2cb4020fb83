package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Worker;
import java.util.List;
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

  /**
   * What a {@link TreeWriter} has written. Its parts are values, decimals of up to 18 digits, text,
   * or nested in their turn.
   */
  sealed interface Nested extends Shape {}

  record Row(List<Shape> fields) implements Nested {}

  record Array(Shape element) implements Nested {}

  record Map(Shape key, Shape value) implements Nested {}
}
