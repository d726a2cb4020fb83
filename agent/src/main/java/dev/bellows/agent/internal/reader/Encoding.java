package dev.bellows.agent.internal.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Gives kernels the bytes of a record that Spark holds as a {@code String}. */
public final class Encoding {
  private Encoding() {}

  /** Returns null for text of more characters than the kernel takes, or that UTF-8 cannot keep. */
  public static byte @Nullable [] of(String text, int mostCharacters) {
    try {
      return text.length() <= mostCharacters && Utf8.canEncode(text) ? text.getBytes(UTF_8) : null;
    } catch (OutOfMemoryError sparkNeedsNoCopy) {
      return null;
    }
  }
}
