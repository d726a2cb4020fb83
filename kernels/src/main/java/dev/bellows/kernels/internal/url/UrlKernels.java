package dev.bellows.kernels.internal.url;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.delimited.PlainText;
import dev.bellows.kernels.internal.shape.Pick;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges the constants of {@code parse_url} and {@code try_parse_url}, and plans their kernels. */
public final class UrlKernels {
  private static final int WEIGHT = 256;

  private UrlKernels() {}

  /**
   * The slicer gives one piece, or none for NULL.
   *
   * @param key null if the call has two arguments
   * @param failsOnMalformed whether Spark raises an error for a malformed URL, which is then
   *     declined. Otherwise it is NULL.
   */
  public static Verdict<Blueprint<Slicer>> parseUrl(
      String part, @Nullable String key, boolean failsOnMalformed, int collationId) {
    return judge(List.of(new UrlCall(part, key)), collationId).map(pick(0, failsOnMalformed)::from);
  }

  /** Takes one call's answer from {@link #parts}. */
  public static Pick pick(int call, boolean failsOnMalformed) {
    return new Pick(call, failsOnMalformed ? Pick.IfMissing.ERROR : Pick.IfMissing.NULL);
  }

  /**
   * One reading of a URL for one or more calls. Piece {@code i} answers call {@code i}, and its
   * bounds are {@link Slicer#NULL_BOUND} for NULL. A URL that is surely malformed has no piece.
   */
  public static Verdict<Blueprint<Slicer>> parts(List<UrlCall> calls, int collationId) {
    return judge(calls, collationId).map(url -> url.wrapping((slicer, scratch) -> slicer));
  }

  private static Verdict<Blueprint<UrlSlicer>> judge(List<UrlCall> calls, int collationId) {
    if (collationId != RegexOracle.UTF8_BINARY) {
      return refuse(
          ReasonCode.COLLATION,
          "The column has a collation other than UTF8_BINARY; use a binary column.");
    }
    List<UrlPart> parts = new ArrayList<>();
    Map<Integer, Blueprint<Slicer>> keysByCall = new HashMap<>();
    int safeStockLength = PlainText.SAFE_STOCK_LENGTH;
    for (UrlCall call : calls) {
      UrlPart part = UrlPart.named(call.part()).orElse(null);
      if (part == null) {
        return refuse(
            ReasonCode.URL_PART,
            "Spark knows no such part, and gives NULL; use one of "
                + List.of(UrlPart.values())
                + ", in upper case.");
      } else if (call.key() != null) {
        if (part != UrlPart.QUERY) {
          return refuse(
              ReasonCode.URL_PART, "Only QUERY takes a key, so Spark gives NULL; remove the key.");
        }
        Verdict<Blueprint<Slicer>> verdict = QueryKeys.judge(call.key());
        Blueprint<Slicer> key = verdict.product();
        if (key == null) {
          return new Verdict<>(verdict.level(), null);
        }
        keysByCall.put(parts.size(), key);
        safeStockLength = Math.min(safeStockLength, key.safeStockLength());
      }
      parts.add(part);
    }
    return Verdict.compatible(
        new Blueprint<>(safeStockLength, simd -> build(parts, keysByCall, simd)));
  }

  private static Kernel<UrlSlicer> build(
      List<UrlPart> parts, Map<Integer, Blueprint<Slicer>> keysByCall, Simd simd) {
    Map<Integer, Kernel<Slicer>> built = new HashMap<>();
    keysByCall.forEach((call, key) -> built.put(call, key.build(simd)));
    return new Kernel<>(
        scratch -> newSlicer(parts, built, scratch),
        "url",
        "none",
        "One pass checks the whole URL, eight bytes at a time.",
        WEIGHT + built.values().stream().mapToInt(Kernel::weight).sum());
  }

  private static UrlSlicer newSlicer(
      List<UrlPart> parts, Map<Integer, Kernel<Slicer>> keysByCall, Allowance scratch) {
    UrlSlicer.Wanted[] calls = new UrlSlicer.Wanted[parts.size()];
    for (int call = 0; call < calls.length; call++) {
      Kernel<Slicer> key = keysByCall.get(call);
      calls[call] =
          new UrlSlicer.Wanted(parts.get(call), key == null ? null : key.newWorker(scratch));
    }
    return new UrlSlicer(calls, scratch);
  }

  private static Verdict<Blueprint<UrlSlicer>> refuse(ReasonCode code, String message) {
    return Verdict.unsupported(new Refusal(code, message));
  }
}
