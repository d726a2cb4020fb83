package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.regex.scan.Buckets;
import dev.bellows.kernels.internal.regex.scan.ByteRange;
import dev.bellows.kernels.internal.regex.scan.Pair;
import dev.bellows.kernels.internal.regex.scan.Probe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bytes that every match holds, and the cheapest way to scan for them.
 *
 * @param alternatives every match has one of these, each a set of bytes for each place
 * @param before the part of the match that precedes them
 * @param scanCost the expected nanoseconds for each byte of a row, wasted candidates included
 */
record Fingerprint(List<List<ByteSet>> alternatives, Reach before, Probe probe, double scanCost) {
  private static final double PAIR_NANOS = 0.1;
  private static final double BUCKET_NANOS = 0.25;
  private static final double LOW_BITS_SAVE_NANOS = 0.1;
  private static final double CANDIDATE_NANOS = 30;

  /** What it costs to run an engine from the row's start, times a guess at how often that is. */
  private static final double BOUNDLESS_NANOS = 0.1;

  private record Priced(Probe probe, double cost) {}

  private record Place(int offset, ByteRange range, double odds) {}

  static Optional<Fingerprint> of(List<List<ByteSet>> alternatives, Reach before) {
    int length = Expansion.shortest(alternatives);
    if (length == 0 || alternatives.size() > Expansion.MOST_ALTERNATIVES) {
      return Optional.empty();
    }
    Priced buckets = bestBuckets(alternatives, length);
    Priced best =
        bestPair(alternatives, length).filter(pair -> pair.cost <= buckets.cost).orElse(buckets);
    return Optional.of(new Fingerprint(alternatives, before, best.probe, best.cost));
  }

  double cost() {
    return scanCost + (before.isBoundless() ? BOUNDLESS_NANOS : 0);
  }

  Fingerprint after(Reach earlier) {
    return new Fingerprint(alternatives, earlier.then(before), probe, scanCost);
  }

  private static Optional<Priced> bestPair(List<List<ByteSet>> alternatives, int length) {
    List<ByteSet> merged = Buckets.merge(alternatives, length);
    List<Place> rarest =
        IntStream.range(0, length)
            .mapToObj(offset -> place(offset, merged.get(offset)))
            .flatMap(Optional::stream)
            .sorted(Comparator.comparingDouble(Place::odds))
            .limit(2)
            .toList();
    if (rarest.isEmpty()) {
      return Optional.empty();
    }
    Place first = rarest.get(0);
    Place second = rarest.get(rarest.size() - 1);
    double odds = ByteOdds.ofAll(rarest.stream().mapToDouble(Place::odds).toArray());
    Pair pair = new Pair(first.range, first.offset, second.range, second.offset, length);
    return Optional.of(new Priced(pair, PAIR_NANOS + odds * CANDIDATE_NANOS));
  }

  private static Optional<Place> place(int offset, ByteSet set) {
    return Stream.of(ByteRange.around(set, 0), ByteRange.around(set, ByteRange.CASE_BIT))
        .flatMap(Optional::stream)
        .map(range -> new Place(offset, range, ByteOdds.of(range.members())))
        .min(Comparator.comparingDouble(Place::odds));
  }

  private static Priced bestBuckets(List<List<ByteSet>> alternatives, int length) {
    int width = Math.min(length, Buckets.WIDEST);
    Priced best =
        IntStream.rangeClosed(0, length - width)
            .mapToObj(offset -> Buckets.of(alternatives, offset, width, length))
            .map(buckets -> new Priced(buckets, BUCKET_NANOS + odds(buckets) * CANDIDATE_NANOS))
            .min(Comparator.comparingDouble(Priced::cost))
            .orElseThrow();
    Buckets buckets = (Buckets) best.probe;
    double moreCandidates =
        vectorOdds(buckets, ByteOdds::ofSameLowBits) - vectorOdds(buckets, ByteOdds::of);
    return moreCandidates * CANDIDATE_NANOS < LOW_BITS_SAVE_NANOS
        ? new Priced(buckets.scannedByLowBits(), best.cost)
        : best;
  }

  private static double vectorOdds(Buckets buckets, ToDoubleFunction<ByteSet> ofPlace) {
    double odds = 0;
    for (List<ByteSet> places : buckets.buckets()) {
      IntStream tested = IntStream.of(buckets.vectorPlaces()).distinct();
      odds += ByteOdds.ofAll(tested.mapToObj(places::get).mapToDouble(ofPlace).toArray());
    }
    return odds;
  }

  private static double odds(Buckets buckets) {
    double odds = 0;
    for (List<ByteSet> places : buckets.buckets()) {
      odds += ByteOdds.ofAll(places.stream().mapToDouble(ByteOdds::of).toArray());
    }
    return odds;
  }
}
