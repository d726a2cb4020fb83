package dev.bellows.kernels.internal.text;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import java.util.Arrays;

/**
 * Scratch that text is written to. Once a write has found no room, or its writer has given up, the
 * text is <em>spoiled</em>, and later writes do no harm.
 */
public final class TextBuffer {
  private static final int FIRST_BYTES = 128;
  private static final int MOST_BYTES = 1 << 28;

  private final Allowance scratch;
  private byte[] bytes = new byte[FIRST_BYTES];
  private int length;
  private boolean spoiled;

  public TextBuffer(Allowance scratch) {
    this.scratch = scratch;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public boolean isSpoiled() {
    return spoiled;
  }

  public void spoil() {
    spoiled = true;
  }

  public void clear() {
    length = 0;
    spoiled = false;
  }

  public void cutTo(int shorter) {
    length = shorter;
  }

  public void removeByteAt(int at) {
    if (!spoiled) {
      System.arraycopy(bytes, at + 1, bytes, at, --length - at);
    }
  }

  public void add(int b) {
    if (makeRoom(1)) {
      bytes[length++] = (byte) b;
    }
  }

  public void add(byte[] source, int from, int to) {
    if (makeRoom(to - from)) {
      System.arraycopy(source, from, bytes, length, to - from);
      length += to - from;
    }
  }

  /** Adds the lowest {@code count} bytes of a word. */
  public void addWord(long word, int count) {
    if (makeRoom(Long.BYTES)) {
      Words.set(bytes, length, word);
      length += count;
    }
  }

  /** Whether {@link #bytes} has this size now, for a caller that writes to it itself. */
  public boolean holdsAtLeast(long size) {
    return size <= bytes.length || grow(size - length);
  }

  public void shrink() {
    bytes = bytes.length > FIRST_BYTES ? new byte[FIRST_BYTES] : bytes;
    clear();
  }

  private boolean makeRoom(int more) {
    return more <= bytes.length - length || grow(more);
  }

  private boolean grow(long more) {
    long size = Math.max(length + more, 2L * bytes.length);
    spoiled = spoiled || size > MOST_BYTES || !scratch.take(size - bytes.length);
    if (!spoiled) {
      bytes = Arrays.copyOf(bytes, (int) size);
    }
    return !spoiled;
  }
}
