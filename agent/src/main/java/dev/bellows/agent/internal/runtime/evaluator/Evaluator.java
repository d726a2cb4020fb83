package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.Picker;
import dev.bellows.kernels.internal.shape.Shape;
import org.jspecify.annotations.Nullable;

/** Gives a site's rows their answers, as Spark's values. */
public abstract class Evaluator {
  public final Shape shape;

  protected Evaluator(Shape shape) {
    this.shape = shape;
  }

  /**
   * Evaluates the row whose first operand is {@code bytes[from, to)}. The frame has the others.
   *
   * @return a {@linkplain Results result with bytes of its own}, null for NULL, or a {@link Reply}
   */
  public abstract @Nullable Object evaluate(byte[] bytes, int from, int to);

  /**
   * The answer to a row, from the piece of it that shared work has found for this call.
   *
   * @param count the outcome of the picker's run
   */
  public @Nullable Object fromPiece(int count, Picker picker, byte[] bytes, int from, int to) {
    return Results.of(Shape.Pieces.ONE, count, picker, bytes, from, to);
  }

  /** Lets go of all scratch that rows have grown. */
  public abstract void dropScratch();

  /** The site has begun to send its rows to Spark. */
  public void setAside() {
    dropScratch();
  }

  /** A limit to sampling that holds for the last row alone: see {@link Blueprint}. */
  public int safeStockLength() {
    return Integer.MAX_VALUE;
  }
}
