package dev.bellows.kernels.internal.delimited;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges the constants of {@code split_part} and {@code str_to_map}, and plans their kernels. */
public final class DelimitedKernels {
  private static final int PLAIN_WEIGHT = 256;

  private DelimitedKernels() {}

  /**
   * The slicer always gives one piece, which is empty if the row has too few.
   *
   * @param delimiter plain text
   * @param part from 1, or from -1 for the last piece
   */
  public static Verdict<Blueprint<Slicer>> splitPart(String delimiter, int part, int collationId) {
    byte[] text = PlainText.of(delimiter);
    if (collationId != RegexOracle.UTF8_BINARY) {
      return Verdict.unsupported(Refusal.COLLATED);
    } else if (part == 0 || part == Integer.MIN_VALUE) {
      return refuse("Spark raises its own error for this part number; count from 1 or from -1.");
    } else if (text == null) {
      return refuse("The delimiter holds U+FFFD or is not valid text; use another.");
    } else if (text.length > PlainDelimiter.LONGEST) {
      return refuse(
          "The delimiter is longer than " + PlainDelimiter.LONGEST + " bytes; shorten it.");
    }
    PlainDelimiter plain = text.length == 0 ? null : new PlainDelimiter(text);
    return plain(scratch -> new PartPicker(plain, part, scratch));
  }

  /**
   * Piece {@code 2 * i} is the key of entry {@code i}, and the next is its value, whose bounds are
   * {@link Slicer#NULL_BOUND} if it is NULL. There is always an entry. The slicer reads its own
   * bounds, so it is not for {@link RegexKernels#counting}.
   *
   * @param pairDelimiter a regex, as is {@code keyDelimiter}
   * @param lastWins whether {@code spark.sql.mapKeyDedupPolicy} is surely {@code LAST_WIN}. If not,
   *     a row with a duplicate key is declined, which is right under any policy.
   */
  public static Verdict<Blueprint<Slicer>> strToMap(
      String pairDelimiter, String keyDelimiter, boolean lastWins, int collationId) {
    if (collationId != RegexOracle.UTF8_BINARY) {
      return Verdict.unsupported(Refusal.COLLATED);
    }
    PlainDelimiter betweenEntries = plainDelimiter(pairDelimiter);
    PlainDelimiter afterKey = plainDelimiter(keyDelimiter);
    return betweenEntries == null || afterKey == null
        ? regexMap(pairDelimiter, keyDelimiter, lastWins)
        : plain(scratch -> new PlainMapSlicer(betweenEntries, afterKey, lastWins, scratch));
  }

  /** One value of {@link #strToMap}: one piece, or none for NULL. */
  public static Verdict<Blueprint<Slicer>> mapValue(
      String pairDelimiter, String keyDelimiter, String key, boolean lastWins, int collationId) {
    byte[] text = PlainText.of(key);
    if (text == null) {
      return refuse("The map's key holds U+FFFD or is not valid text; use another.");
    }
    return strToMap(pairDelimiter, keyDelimiter, lastWins, collationId)
        .map(map -> map.wrapping((slicer, scratch) -> new MapValuePicker(slicer, text, scratch)));
  }

  private static @Nullable PlainDelimiter plainDelimiter(String pattern) {
    byte[] text = PlainText.matchedBy(pattern);
    return text == null || text.length == 0 || text.length > PlainDelimiter.LONGEST
        ? null
        : new PlainDelimiter(text);
  }

  private static Verdict<Blueprint<Slicer>> plain(Function<Allowance, Slicer> workers) {
    String why = "Delimiters that are plain text need no regex.";
    return Verdict.compatible(
        new Blueprint<>(
            PlainText.SAFE_STOCK_LENGTH,
            simd -> new Kernel<>(workers, "delimiter", "none", why, PLAIN_WEIGHT)));
  }

  private static Verdict<Blueprint<Slicer>> regexMap(
      String pairDelimiter, String keyDelimiter, boolean lastWins) {
    Verdict<Blueprint<Slicer>> ofRow = split("between pairs", pairDelimiter, -1);
    Verdict<Blueprint<Slicer>> ofEntry = split("after a key", keyDelimiter, 2);
    Blueprint<Slicer> rows = ofRow.product();
    Blueprint<Slicer> entries = ofEntry.product();
    if (rows == null || entries == null) {
      return rows == null ? ofRow : ofEntry;
    }
    return Verdict.compatible(
        new Blueprint<>(
            Math.min(rows.safeStockLength(), entries.safeStockLength()),
            simd -> regexMap(rows.build(simd), entries.build(simd), lastWins)));
  }

  private static Kernel<Slicer> regexMap(
      Kernel<Slicer> rows, Kernel<Slicer> entries, boolean lastWins) {
    return new Kernel<>(
        scratch ->
            new RegexMapSlicer(
                rows.newWorker(scratch), entries.newWorker(scratch), lastWins, scratch),
        rows.engine(),
        rows.prefilter(),
        rows.why(),
        rows.weight() + entries.weight());
  }

  /** A Compatible {@code split}, or else a refusal that says which delimiter is the cause. */
  private static Verdict<Blueprint<Slicer>> split(String place, String pattern, int limit) {
    Verdict<Blueprint<Slicer>> split = RegexKernels.split(pattern, limit, RegexOracle.UTF8_BINARY);
    return split
        .level()
        .refusal()
        .map(cause -> refuse("The delimiter " + place + " is a regex. " + cause.message()))
        .orElse(split);
  }

  private static Verdict<Blueprint<Slicer>> refuse(String message) {
    return Verdict.unsupported(new Refusal(ReasonCode.DELIMITER, message));
  }
}
