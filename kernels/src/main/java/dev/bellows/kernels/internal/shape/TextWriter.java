package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Worker;

/**
 * Writes its answer as UTF-8: {@link #run} gives the length of the text in {@link #output}, {@link
 * #PART}, {@link #NULL} or {@link #DECLINED}.
 */
public abstract class TextWriter extends Worker {
  /** The answer stands in the row's array, from {@link #partStart} to {@link #partEnd}. */
  public static final int PART = -2;

  public static final int NULL = -3;

  private int partStart;
  private int partEnd;

  protected TextWriter() {}

  /** Scratch that holds the last answer until the next row. */
  public abstract byte[] output();

  public final int partStart() {
    return partStart;
  }

  public final int partEnd() {
    return partEnd;
  }

  protected final int answerPart(int from, int to) {
    partStart = from;
    partEnd = to;
    return PART;
  }
}
