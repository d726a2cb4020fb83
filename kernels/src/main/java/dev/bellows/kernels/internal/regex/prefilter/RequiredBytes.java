package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.scan.BytePair;
import dev.bellows.kernels.internal.scan.ByteRange;
import dev.bellows.kernels.internal.scan.Keywords;
import dev.bellows.kernels.internal.scan.LineEnd;
import dev.bellows.kernels.internal.scan.Needle;
import dev.bellows.kernels.internal.scan.Teddy;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that every match holds, and the cheapest way to scan for them.
 *
 * @param alternatives every match has one of these, each a set of bytes for each place; empty for
 *     {@link Keywords} and a {@link LineEnd}
 * @param leadIn text just before the match, in which they may start
 * @param before the part of that text and of the match that precedes them
 * @param scanCost the expected nanoseconds for each byte of a row, wasted candidates included
 */
public record RequiredBytes(
    List<List<ByteSet>> alternatives,
    Extent leadIn,
    Extent before,
    Needle needle,
    double scanCost) {
  private static final double PAIR_NANOS = 0.1;
  private static final double TEDDY_NANOS = 0.25;
  private static final double HASH_NANOS = 0.8;
  private static final double LOW_BITS_SAVE_NANOS = 0.1;
  private static final double VECTORS_SAVE_NANOS = 1;
  private static final double CANDIDATE_NANOS = 30;
  private static final double LINES_PER_BYTE = 0.01;

  /**
   * The penalty for bytes that lie past a {@code .*}: after each candidate, the engine has to start
   * at the beginning of the row.
   */
  private static final double BOUNDLESS_NANOS = 0.1;

  private record Priced(Needle needle, double cost) {}

  private record PairByte(int offset, ByteRange range, double odds) {}

  static Optional<RequiredBytes> of(List<List<ByteSet>> alternatives, Extent before) {
    int length = LiteralExtractor.shortest(alternatives);
    if (length == 0 || alternatives.size() > LiteralExtractor.MOST_ALTERNATIVES) {
      return Optional.empty();
    }
    Priced best = bestPair(alternatives, length);
    if (best == null || best.cost > TEDDY_NANOS) {
      Priced teddy = bestTeddy(alternatives, length);
      best = best != null && best.cost <= teddy.cost ? best : teddy;
    }
    return Optional.of(
        new RequiredBytes(alternatives, Extent.NOTHING, before, best.needle, best.cost));
  }

  static RequiredBytes of(RequiredLiterals needed) {
    Keywords keywords = Keywords.of(needed.literals());
    int gramBytes = keywords.gramBytes();
    double odds = 0;
    for (byte[] literal : needed.literals()) {
      odds += ByteFrequencies.ofStart(literal, gramBytes);
    }
    double cost = HASH_NANOS / keywords.stride() + odds * CANDIDATE_NANOS;
    return new RequiredBytes(List.of(), Extent.NOTHING, needed.before(), keywords, cost);
  }

  /**
   * @param precedes whether the line's end may also stand just before a match
   */
  static RequiredBytes ofLineEnd(Extent before, boolean precedes) {
    Extent terminator = new Extent(0, Lines.TERMINATORS.maxBytes(), Lines.TERMINATORS.allBytes());
    double cost = TEDDY_NANOS + LINES_PER_BYTE * CANDIDATE_NANOS;
    return new RequiredBytes(
        List.of(), precedes ? terminator : Extent.NOTHING, before, new LineEnd(), cost);
  }

  public double cost() {
    return scanCost + (before.isBoundless() ? BOUNDLESS_NANOS : 0);
  }

  RequiredBytes after(Extent earlier) {
    return new RequiredBytes(alternatives, leadIn, earlier.then(before), needle, scanCost);
  }

  /** The same bytes, where what was taken for the match's first part precedes the match. */
  RequiredBytes leadIn(Extent text) {
    return new RequiredBytes(alternatives, text, before, needle, scanCost);
  }

  private static @Nullable Priced bestPair(List<List<ByteSet>> alternatives, int length) {
    List<ByteSet> merged = Teddy.merge(alternatives, length);
    PairByte first = null;
    PairByte second = null;
    for (int offset = 0; offset < length; offset++) {
      PairByte next = pairByte(offset, merged.get(offset));
      if (next != null && (first == null || next.odds < first.odds)) {
        second = first;
        first = next;
      } else if (next != null && (second == null || next.odds < second.odds)) {
        second = next;
      }
    }
    if (first == null) {
      return null;
    }
    double odds = second == null ? first.odds : ByteFrequencies.ofAll(first.odds, second.odds);
    PairByte other = second == null ? first : second;
    BytePair pair = new BytePair(first.range, first.offset, other.range, other.offset, length);
    return new Priced(pair, PAIR_NANOS + odds * CANDIDATE_NANOS);
  }

  /** The rarer of the ranges around a set, with and without folding case; or null if none is. */
  private static @Nullable PairByte pairByte(int offset, ByteSet set) {
    PairByte best = null;
    for (int fold : new int[] {0, ByteRange.CASE_BIT}) {
      ByteRange range = ByteRange.around(set, fold).orElse(null);
      if (range != null) {
        double odds = ByteFrequencies.of(range.members());
        best = best == null || odds < best.odds ? new PairByte(offset, range, odds) : best;
      }
    }
    return best;
  }

  private static Priced bestTeddy(List<List<ByteSet>> alternatives, int length) {
    int width = Math.min(length, Teddy.WIDEST);
    Teddy best = Teddy.of(alternatives, 0, width, length);
    double bestOdds = odds(best);
    for (int offset = 1; offset <= length - width; offset++) {
      Teddy next = Teddy.of(alternatives, offset, width, length);
      double nextOdds = odds(next);
      if (nextOdds < bestOdds) {
        best = next;
        bestOdds = nextOdds;
      }
    }
    return new Priced(best.scanned(vectorsFor(best)), TEDDY_NANOS + bestOdds * CANDIDATE_NANOS);
  }

  private static Teddy.Vectors vectorsFor(Teddy teddy) {
    double exact = vectorOdds(teddy, ByteFrequencies::of);
    double byLowBits = vectorOdds(teddy, ByteFrequencies::ofSameLowBits);
    if ((byLowBits - exact) * CANDIDATE_NANOS < LOW_BITS_SAVE_NANOS) {
      return Teddy.Vectors.BY_LOW_BITS;
    }
    double byHalves = vectorOdds(teddy, ByteFrequencies::ofSameHalves);
    return (byHalves - exact) * CANDIDATE_NANOS < VECTORS_SAVE_NANOS
        ? Teddy.Vectors.BY_HALVES
        : Teddy.Vectors.NEVER;
  }

  private static double vectorOdds(Teddy teddy, ToDoubleFunction<ByteSet> oddsOfPassing) {
    int[] tested = teddy.vectorPlaces();
    double odds = 0;
    for (List<ByteSet> places : teddy.buckets()) {
      double[] each = {1, 1, 1};
      for (int i = 0; i < tested.length; i++) {
        if (i == 0 || tested[i] != tested[i - 1]) {
          each[i] = oddsOfPassing.applyAsDouble(places.get(tested[i]));
        }
      }
      odds += ByteFrequencies.ofAll(each);
    }
    return odds;
  }

  private static double odds(Teddy teddy) {
    double odds = 0;
    double[] each = new double[teddy.width()];
    for (List<ByteSet> places : teddy.buckets()) {
      for (int i = 0; i < each.length; i++) {
        each[i] = ByteFrequencies.of(places.get(i));
      }
      odds += ByteFrequencies.ofAll(each);
    }
    return odds;
  }
}
