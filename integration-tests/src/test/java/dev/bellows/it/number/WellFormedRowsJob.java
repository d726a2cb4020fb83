package dev.bellows.it.number;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberType;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Compares the rounding of many doubles, floats and decimals: {@code WellFormedRowsJob SEED ROWS}.
 * Floats get a fifth of the rows, as they are read as doubles first. Spark raises no exception for
 * these rows, which keeps the job cheap.
 */
public final class WellFormedRowsJob {
  static final List<NumberType> TYPES =
      List.of(NumberType.DOUBLE, NumberType.FLOAT, NumberType.DECIMAL);

  private static final int ROWS_PER_CAST = 1000;

  private WellFormedRowsJob() {}

  public static void main(String[] args) {
    SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
    NumberRows rows = new NumberRows(random);
    long count = Long.parseLong(args[1]);
    for (NumberType type : TYPES) {
      Tally tally = new Tally(type.name());
      long wanted = type == NumberType.FLOAT ? count / 5 : count;
      for (long done = 0; done < wanted; done += ROWS_PER_CAST) {
        int precision = 1 + random.nextInt(38);
        int scale = random.nextInt(precision + 1);
        NumberCast cast = new NumberCast(type, precision, scale, NumberMode.LEGACY);
        Comparison comparison = new Comparison(cast, tally);
        for (int i = 0; i < ROWS_PER_CAST; i++) {
          comparison.check(rows.next(cast).getBytes(US_ASCII));
        }
      }
      tally.report(0.06);
    }
  }
}
