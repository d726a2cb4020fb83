package dev.bellows.kernels.internal.scan;

/** A scanner that also finds all places in a block at once. Each place that it gives is a hit. */
public abstract class BlockScanner extends Scanner {
  public static final int BLOCK_BYTES = Long.SIZE;

  /**
   * Sets bit {@code i} if the byte at {@code block + i} is sought and lies before {@code to}, as
   * the block's first byte must.
   */
  public abstract long mark(byte[] bytes, int block, int to);

  protected static long lowestBits(long marks, int count) {
    return marks & (-1L >>> (Long.SIZE - count));
  }
}
