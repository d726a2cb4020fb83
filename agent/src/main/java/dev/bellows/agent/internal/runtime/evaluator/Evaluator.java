package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Blueprint;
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
   * @return a {@linkplain Results result}, null for NULL, or a {@link Reply}
   */
  public abstract @Nullable Object evaluate(byte[] bytes, int from, int to);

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
