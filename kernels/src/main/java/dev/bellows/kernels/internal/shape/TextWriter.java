package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Worker;

/**
 * Writes its answer as UTF-8: {@link #run} gives the length of the text in {@link #output}, {@link
 * #UNCHANGED}, {@link #NULL} or {@link #DECLINED}.
 */
public abstract class TextWriter extends Worker {
  /** The answer is the row itself. */
  public static final int UNCHANGED = -2;

  public static final int NULL = -3;

  protected TextWriter() {}

  /** Scratch that holds the last answer until the next row. */
  public abstract byte[] output();
}
