package dev.bellows.kernels.internal.delimited;

import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.text.Utf8;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Says which constants can be looked for byte by byte. */
public final class PlainText {
  /** Spark's own code is linear in the row when it looks for plain text, and needs no stack. */
  public static final int SAFE_STOCK_LENGTH = 1 << 20;

  private PlainText() {}

  /**
   * The text in UTF-8. Null if it holds U+FFFD, which stands for any invalid bytes in a row or in
   * the constant itself, or half of a surrogate pair.
   */
  static byte @Nullable [] of(String text) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (int codePoint : text.codePoints().toArray()) {
      byte[] encoded = Utf8.encode(codePoint);
      if (encoded == null) {
        return null;
      }
      all.writeBytes(encoded);
    }
    return all.toByteArray();
  }

  /** The one text that a regex such as {@code a\|} or {@code [.]} matches, or else null. */
  public static byte @Nullable [] matchedBy(String pattern) {
    Regex regex =
        RegexOracle.judge(pattern, RegexOracle.UTF8_BINARY, Flavor.SPANS, parsed -> group -> false)
            .product();
    if (regex == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (Node item : regex.root().asItems()) {
      if (!(item instanceof Node.Chars chars) || chars.set().size() != 1) {
        return null;
      }
      text.appendCodePoint(chars.set().low(0));
    }
    return of(text.toString());
  }
}
