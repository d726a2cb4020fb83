package dev.bellows.kernels.internal.scan;

/**
 * Two ranges of bytes at a fixed distance.
 *
 * <p>It suits {@code timed out}, {@code \d{4}-} and {@code (?i)[a-z]\d}. It does not suit {@code
 * cat|dog}, where a range around each pair of letters takes in too much.
 *
 * @param length the bytes that a match has from the tested position on, more than both offsets
 */
public record BytePair(
    ByteRange first, int firstOffset, ByteRange second, int secondOffset, int length)
    implements Needle {
  @Override
  public String name() {
    return "byte pair";
  }

  @Override
  public Scanner onWords() {
    return new PairScanner(this);
  }
}
