package dev.bellows.it.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.DefaultCodec;

/** Passes a file's bytes on as they are, and notes whether the agent's finder asked for them. */
public final class WatchingCodec extends DefaultCodec {
  static final String EXTENSION = ".watched";
  static final AtomicBoolean SAW_FINDER = new AtomicBoolean();

  @Override
  public String getDefaultExtension() {
    return EXTENSION;
  }

  @Override
  public CompressionInputStream createInputStream(InputStream file, Decompressor unused)
      throws IOException {
    return new CompressionInputStream(file) {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        if (StackWalker.getInstance()
            .walk(stack -> stack.anyMatch(frame -> frame.getClassName().endsWith(".LineFinder")))) {
          SAW_FINDER.set(true);
        }
        return in.read(bytes, offset, length);
      }

      @Override
      public int read() throws IOException {
        return in.read();
      }

      @Override
      public void resetState() {}
    };
  }
}
