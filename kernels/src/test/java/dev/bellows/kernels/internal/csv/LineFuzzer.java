package dev.bellows.kernels.internal.csv;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import java.io.ByteArrayInputStream;
import java.util.function.IntUnaryOperator;

/**
 * The target of {@code kernels/fuzz SECONDS csv}. The input's first bytes choose the dialect and
 * the columns. The rest is several lines for one parser, each of which it reads in place.
 */
public final class LineFuzzer {
  private static final int CHOICES = 20;
  private static final byte RECORD_SEPARATOR = 0x1E;

  private LineFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ByteArrayInputStream first = new ByteArrayInputStream(data, 0, CHOICES);
    IntUnaryOperator choices = bound -> Math.floorMod(first.read(), bound);
    Simd simd = choices.applyAsInt(7) == 1 ? Simd.VECTOR : Simd.WORDS;
    Differential differential =
        new Differential(
            Layouts.chooseDialect(choices), Layouts.chooseColumns(choices), simd, data.length);
    int from = CHOICES;
    for (int to = from; to <= data.length; to++) {
      if (to == data.length || data[to] == RECORD_SEPARATOR) {
        Row line = new Row(data, from, to);
        if (!line.text().contains(StockTokenizer.LINE_END)) {
          differential.checkAlsoAsFirst(line);
        }
        from = to + 1;
      }
    }
  }
}
