package dev.bellows.it.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberType;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.spark.sql.internal.SQLConf;

/**
 * Compares each type in each mode, interpreted and generated, on odd rows, well-formed rows and
 * mutations of both: {@code MutatedRowsJob SEED SCALE}.
 */
public final class MutatedRowsJob {
  private static final String NEGATIVE_SCALES = "spark.sql.legacy.allowNegativeScaleOfDecimal";
  private static final List<String> CORPUS =
      """
      | |+|-|.|+.|-.5|5.|1.5|1..|1.5.|-0|-0.0|+0|00|1e|1e+|e1|.e1|1.e1|1e1.5|1 2|--1|1-|1L|1BD
      1d|1F|1.d|1e2f|1df|d|1e2 d|0x1p3|-0X.8P-1f|0x10|0x|0xp1|00x1p3|1_000|n/a|null|$12.50|1,234.5
      NaN|nan|NAN|+NaN|-NaN|-nan|NaNd|inf|-INF|+Inf|Infinity|-infinity|+INFINITY|infinit|İnf|ınf
      ١٢٣|1٢.5|1e٢|１２|𝟏|нет|十二|12€|½|true|No|yeſ|on|tru|\0011|1\177|\0t|\0371\34|\u00a01
      0e37|0e38|0.0e38|0.0e39|0e-50|1e37|1e38|1e-39|5e-39|1e400|1e-400|1e4999|1e-4999|0e99999999999
      1e2147483647|1e-2147483648|0.5|0.05|0.005|-0.005|0.00499999999999999999999|9.995|99.5|-99.5
      1.7976931348623157e308|1.7976931348623159e308|2.2250738585072011e-308|4.9e-324|2e-324|1e23
      9007199254740993|9007199254740993.0|9007199254740993.0000000001|12.500000000000000000
      3.4028235e38|3.4028235677973366e38|3.4028236e38|1.17549435e-38|1.4e-45|7.006492321624085e-46
      16777217|16777217.000000001|1.00000017881393421514957253748434595763683319091796875001
      9223372036854775807|-9223372036854775808|18446744073709551616|-18446744073709551616
      99999999999999999999999999999999999999|99999999999999999999999999999999999999.5
      340282366920938463463374607431768211456|18.446744073709551616|0000000000000000000000012
      """
          .lines()
          .flatMap(line -> List.of(line.split("\\|", -1)).stream())
          .toList();
  private static final int[][] DECIMALS = {{12, 2}, {18, 18}, {19, 0}, {38, 18}, {38, 38}, {0, 0}};

  private final SplittableRandom random;
  private final NumberRows rows;
  private final Mutations mutations;
  private final int scale;

  private MutatedRowsJob(long seed, int scale) {
    this.random = new SplittableRandom(seed);
    this.rows = new NumberRows(random);
    this.mutations = new Mutations(random);
    this.scale = scale;
  }

  public static void main(String[] args) {
    MutatedRowsJob job = new MutatedRowsJob(Long.parseLong(args[0]), Integer.parseInt(args[1]));
    for (NumberType type : NumberType.values()) {
      Tally tally = new Tally(type.name());
      for (NumberMode mode : NumberMode.values()) {
        if (type == NumberType.DECIMAL) {
          job.decimals(mode, tally);
        } else {
          job.compare(new NumberCast(type, 0, 0, mode), 3000, tally);
        }
      }
      tally.report(0.1);
    }
  }

  private void decimals(NumberMode mode, Tally tally) {
    for (int[] type : DECIMALS) {
      compare(new NumberCast(NumberType.DECIMAL, type[0], type[1], mode), 500, tally);
    }
    SQLConf.get().setConfString(NEGATIVE_SCALES, "true");
    for (int i = 0; i < 6; i++) {
      int precision = 1 + random.nextInt(38);
      int typeScale = i % 2 == 0 ? random.nextInt(precision + 1) : -1 - random.nextInt(40);
      compare(new NumberCast(NumberType.DECIMAL, precision, typeScale, mode), 500, tally);
    }
    SQLConf.get().unsetConf(NEGATIVE_SCALES);
  }

  private void compare(NumberCast cast, int count, Tally tally) {
    Comparison comparison = new Comparison(cast, tally).andGenerated();
    CORPUS.forEach(row -> comparison.check(row.getBytes(UTF_8)));
    for (int i = 0; i < count * scale; i++) {
      String row = rows.next(cast);
      comparison.check(row.getBytes(UTF_8));
      comparison.check(mutations.of(i % 4 == 0 ? CORPUS.get(random.nextInt(CORPUS.size())) : row));
    }
  }
}
