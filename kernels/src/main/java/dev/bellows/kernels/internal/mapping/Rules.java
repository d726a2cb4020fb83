package dev.bellows.kernels.internal.mapping;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.scan.AsciiCopy;
import dev.bellows.kernels.internal.scan.ByteRange;
import dev.bellows.kernels.internal.scan.CopyingScanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CharacterTable}, and the way to map runs of ASCII as it does.
 *
 * @param runs null if so much of ASCII needs the table that its runs would be too short
 * @param shortRuns the same on words
 * @param changesRuns whether a run's copy can differ from the run
 * @param ofAsciiRows null unless a row that is all ASCII has other rules
 */
record Rules(
    CharacterTable table,
    @Nullable ScannerChoice runs,
    @Nullable CopyingScanner shortRuns,
    boolean changesRuns,
    @Nullable Rules ofAsciiRows) {
  private static final ByteSet COMMON = ByteSet.range('a', 'z').union(ByteSet.of(' '));
  private static final int MOST_COMMON_STOPS = 2;

  /** Asks Spark for those of the JVM's locale. */
  static Rules of(UnaryOperator<String> spark, Simd simd) {
    CharacterTable usual = new CharacterTable(spark, false);
    CharacterTable ascii = new CharacterTable(spark, true);
    return of(
        usual, simd, Arrays.equals(usual.first(), ascii.first()) ? null : of(ascii, simd, null));
  }

  private static Rules of(CharacterTable table, Simd simd, @Nullable Rules ofAsciiRows) {
    ByteRange flips = around(value -> becomes(table, value, 0, value ^ ByteRange.CASE_BIT));
    ByteRange afterSpace = around(value -> becomes(table, value, 1, value ^ ByteRange.CASE_BIT));
    ByteRange stops =
        around(
            value ->
                !becomes(table, value, 0, flipped(value, flips))
                    || !becomes(table, value, 1, flipped(value, afterSpace)));
    boolean pays =
        stops == null || stops.members().intersection(COMMON).members().length <= MOST_COMMON_STOPS;
    AsciiCopy copy = new AsciiCopy(flips, afterSpace, stops);
    return new Rules(
        table,
        pays ? new ScannerChoice(copy, simd) : null,
        pays ? copy.onWords() : null,
        flips != null || afterSpace != null,
        ofAsciiRows);
  }

  private static boolean becomes(CharacterTable table, int value, int afterSpace, int result) {
    return table.first()[2 * value + afterSpace] == (1L << CharacterTable.LENGTH_SHIFT | result);
  }

  private static int flipped(int value, @Nullable ByteRange flips) {
    return flips != null && flips.members().contains(value) ? value ^ ByteRange.CASE_BIT : value;
  }

  /** The narrowest range with all of ASCII that passes a test, or null if none does. */
  private static @Nullable ByteRange around(IntPredicate test) {
    int[] members = IntStream.range(0, 0x80).filter(test).toArray();
    return members.length == 0 ? null : new ByteRange(members[0], members[members.length - 1], 0);
  }
}
