package dev.bellows.cli.internal.io;

import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/** Passes JSON on with each character beyond printable ASCII as its escape. */
final class AsciiWriter extends Writer {
  private static final int LAST_PRINTABLE_ASCII = '~';

  private final Writer out;

  AsciiWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] chars, int from, int length) throws IOException {
    StringBuilder ascii = new StringBuilder(length);
    for (int i = from; i < from + length; i++) {
      if (chars[i] <= LAST_PRINTABLE_ASCII) {
        ascii.append(chars[i]);
      } else {
        ascii.append("\\u").append(HexFormat.of().toHexDigits(chars[i]));
      }
    }
    out.append(ascii);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
