package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** UTF-8 rows, back to back in one array, as in a column that Spark has read. */
final class Rows {
  /** What an engine makes of a row, as a number that other engines can be compared with. */
  interface Answer {
    long of(byte[] bytes, int from, int to);
  }

  private final byte[] bytes;
  private final int[] offsets;

  Rows(List<String> rows) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    offsets = new int[rows.size() + 1];
    for (int i = 0; i < rows.size(); i++) {
      all.writeBytes(rows.get(i).getBytes(UTF_8));
      offsets[i + 1] = all.size();
    }
    bytes = all.toByteArray();
  }

  int count() {
    return offsets.length - 1;
  }

  byte[] copyOf(int row) {
    return Arrays.copyOfRange(bytes, offsets[row], offsets[row + 1]);
  }

  /** A pass that asks for one row after another. */
  Pass each(Answer answer) {
    return () -> {
      long sum = 0;
      for (int row = 0; row + 1 < offsets.length; row++) {
        sum += answer.of(bytes, offsets[row], offsets[row + 1]);
      }
      return sum;
    };
  }
}
