package dev.bellows.benchmarks.internal.overhead;

import dev.bellows.benchmarks.internal.markdown.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * The median times of a piece of work without and with something.
 *
 * @param change each round's time with, over its time without
 */
record Duel(String name, double millisWithout, double millisWith, Change change) {
  private static final String PREFIX = "DUEL\t";

  /** Runs the two sides in turns, so that drift favours neither. All answers must be equal. */
  static Duel of(String name, int warmUps, int rounds, Function<Boolean, Object> work) {
    double[][] millis = new double[2][rounds];
    Object first = null;
    for (int round = -warmUps; round < rounds; round++) {
      for (int turn = 0; turn < 2; turn++) {
        int side = (round + turn) & 1;
        long start = System.nanoTime();
        Object answer = work.apply(side == 1);
        millis[side][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
        first = first == null ? answer : first;
        if (!first.equals(answer)) {
          throw new IllegalStateException(name + " answered " + first + " and " + answer);
        }
      }
    }
    double[] ratios = new double[rounds];
    Arrays.setAll(ratios, round -> millis[1][round] / millis[0][round]);
    return new Duel(name, median(millis[0]), median(millis[1]), Change.of(ratios));
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }

  List<String> cellsWithChange() {
    return cells(change.text());
  }

  List<String> cellsWithSpeedUp() {
    return cells(Cells.speedUp(1 / change.median()));
  }

  private List<String> cells(String last) {
    return List.of(Cells.whole(millisWithout) + " ms", Cells.whole(millisWith) + " ms", last);
  }

  String encode() {
    return DoubleStream.of(
            millisWithout, millisWith, change.least(), change.median(), change.most())
        .mapToObj(Double::toString)
        .collect(Collectors.joining("\t", PREFIX + name + "\t", ""));
  }

  /** Empty unless the line is from {@link #encode}. */
  static Optional<Duel> decode(String line) {
    if (!line.startsWith(PREFIX)) {
      return Optional.empty();
    }
    String[] fields = line.split("\t", -1);
    double[] numbers = Arrays.stream(fields).skip(2).mapToDouble(Double::parseDouble).toArray();
    return Optional.of(
        new Duel(
            fields[1], numbers[0], numbers[1], new Change(numbers[2], numbers[3], numbers[4])));
  }
}
