package dev.bellows.kernels.internal.url;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.delimited.PlainText;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges the key of a query. Spark puts it into a regex unquoted, so the dot in {@code user.id}
 * matches any character. A key that is plain text needs no regex kernel.
 */
final class QueryKeys {
  private static final int VALUE_GROUP = 2;

  private QueryKeys() {}

  /**
   * A slicer of a query, whose last piece is the key's value. It has none if the key is missing.
   */
  static Verdict<Blueprint<Slicer>> judge(String key) {
    // A group would renumber the value's, and a choice could match without a value.
    if (key.contains("(") || key.contains(")") || key.contains("|")) {
      return refuse("Leave out its groups and choices, or make a call for each key.");
    }
    // An open quotation would run on into the rest of Spark's regex.
    byte[] prefix = key.contains("\\Q") ? null : PlainText.matchedBy(key + "=");
    if (prefix != null && !hasAmpersand(prefix)) {
      return Verdict.compatible(
          new Blueprint<>(PlainText.SAFE_STOCK_LENGTH, simd -> plain(prefix)));
    }
    Verdict<Blueprint<Slicer>> regex =
        RegexKernels.groups(
            "(&|^)" + key + "=([^&]*)", List.of(VALUE_GROUP), RegexOracle.UTF8_BINARY);
    return regex.level().refusal().map(cause -> refuse(cause.message())).orElse(regex);
  }

  private static boolean hasAmpersand(byte[] text) {
    return IntStream.range(0, text.length).anyMatch(at -> text[at] == '&');
  }

  private static Kernel<Slicer> plain(byte[] prefix) {
    return new Kernel<>(
        scratch -> new QueryValueFinder(prefix, scratch),
        "delimiter",
        "none",
        "The key is plain text.",
        prefix.length);
  }

  private static Verdict<Blueprint<Slicer>> refuse(String advice) {
    return Verdict.unsupported(
        new Refusal(ReasonCode.URL_PART, "Spark reads the key as a regex. " + advice));
  }
}
