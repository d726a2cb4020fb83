package dev.bellows.kernels.internal.json;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import java.util.Arrays;

/**
 * The target of {@code kernels/fuzz SECONDS json}. The input is several rows for one scanner. Each
 * is followed by its own start, and by itself without a byte, which meet what it has just learnt.
 */
public final class ScannerFuzzer {
  private static final byte RECORD_SEPARATOR = 0x1E;

  private ScannerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    int choice = Arrays.hashCode(data) >>> 1;
    Differential differential =
        new Differential(
            choice % 7 == 0 ? Simd.VECTOR : Simd.WORDS,
            choice % 5 == 0 ? bytes -> false : Allowance.UNLIMITED);
    int from = 0;
    for (int to = 0; to <= data.length; to++) {
      if (to == data.length || data[to] == RECORD_SEPARATOR) {
        if (to > from) {
          byte[] row = Arrays.copyOfRange(data, from, to);
          int cut = choice % row.length;
          byte[] shorter = Arrays.copyOf(row, row.length - 1);
          System.arraycopy(row, cut + 1, shorter, cut, shorter.length - cut);
          differential.check(row);
          differential.check(Arrays.copyOf(row, cut));
          differential.check(shorter);
        }
        from = to + 1;
      }
    }
  }
}
