package dev.bellows.it.url;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.url.UrlCall;
import dev.bellows.kernels.internal.url.UrlKernels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Holds each part and several keys, alone and all at once, against Spark's {@code parse_url}. */
final class UrlSweep {
  private static final List<UrlCall> CALLS =
      Stream.concat(
              Stream.of("HOST PATH QUERY REF PROTOCOL FILE AUTHORITY USERINFO".split(" "))
                  .map(part -> new UrlCall(part, null)),
              Stream.of(
                      "q utm_source  ключ user.id user\\.id a\\[\\] q= &q q&sort q+ ? \\Qq [^=]*"
                          .split(" "))
                  .map(key -> new UrlCall("QUERY", key)))
          .toList();

  /** Each has a hole for any byte. */
  private static final List<String> PLACES =
      List.of("^", "a^b:c", "a:^", "//u^@h", "//a^b/", "//h:^", "/^", "/%^0", "/%0^", "?^", "#^");

  private record Pair(Slicer kernel, Expression spark) {
    static Pair of(UrlCall call, boolean fails) {
      return new Pair(
          UrlKernels.parseUrl(call.part(), call.key(), fails, UTF8_BINARY)
              .product()
              .build(Simd.WORDS)
              .newWorker(),
          Stock.parseUrl(call.part(), call.key(), fails));
    }
  }

  private final List<Pair> lenient = CALLS.stream().map(call -> Pair.of(call, false)).toList();
  private final List<Pair> strict = CALLS.stream().map(call -> Pair.of(call, true)).toList();
  private final Slicer together =
      UrlKernels.parts(CALLS, UTF8_BINARY).product().build(Simd.WORDS).newWorker();
  private final Tally shared = new Tally("all calls at once");
  private final Dice dice;

  private UrlSweep(Dice dice) {
    this.dice = dice;
  }

  static void run(Dice dice, int rows) {
    UrlSweep sweep = new UrlSweep(dice);
    RandomUrl urls = new RandomUrl(dice);
    Tally wellFormed = new Tally("well-formed URLs");
    Tally mutated = new Tally("mutated URLs");
    Tally jumbled = new Tally("jumbled URLs");
    for (int row = 0; row < rows; row++) {
      sweep.check(wellFormed, urls.wellFormed().getBytes(UTF_8));
      sweep.check(mutated, dice.mutated(urls.wellFormed()));
      sweep.check(jumbled, urls.jumble().getBytes(UTF_8));
    }
    for (String place : PLACES) {
      for (char value = 0; value < 256; value++) {
        sweep.check(mutated, place.replace('^', value).getBytes(ISO_8859_1));
      }
    }
    // IPv6 addresses and invalid UTF-8 are left to Spark.
    wellFormed.report(0.02);
    mutated.report(0.35);
    jumbled.report(0);
    sweep.shared.report(0.2);
  }

  private void check(Tally tally, byte[] row) {
    List<Object> answers = new ArrayList<>();
    for (int call = 0; call < CALLS.size(); call++) {
      answers.add(check(tally, call, lenient, row));
    }
    boolean malformed = Stock.ERROR.equals(check(tally, dice.below(CALLS.size()), strict, row));
    shared.check(
        "parts", together, row, malformed ? null : answers, all -> all.isEmpty() ? null : all);
  }

  private static Object check(Tally tally, int call, List<Pair> mode, byte[] row) {
    Object expected = Stock.answer(mode.get(call).spark(), row);
    tally.check(CALLS.get(call), mode.get(call).kernel(), row, expected, Tally::onlyPiece);
    return expected;
  }
}
