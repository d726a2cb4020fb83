package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.PositionFinder;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the kernels answer, as values. Null stands for a declined row. */
final class Answers {
  private Answers() {}

  static Boolean matches(RowMatcher matcher, Row row) {
    int outcome = matcher.run(row.bytes(), row.from(), row.to());
    return outcome == Worker.DECLINED ? null : outcome == 1;
  }

  static List<String> pieces(Slicer slicer, Row row) {
    int count = slicer.run(row.bytes(), row.from(), row.to());
    if (count == Worker.DECLINED) {
      return null;
    }
    int[] bounds = slicer.bounds();
    List<String> pieces = new ArrayList<>();
    for (int i = 0; i < 2 * count; i += 2) {
      pieces.add(exact(row.bytes(), row.from() + bounds[i], row.from() + bounds[i + 1]));
    }
    return pieces;
  }

  static String replaced(Replacer replacer, Row row) {
    int length = replacer.run(row.bytes(), row.from(), row.to());
    return switch (length) {
      case Worker.DECLINED -> null;
      case Replacer.PART -> exact(row.bytes(), replacer.partStart(), replacer.partEnd());
      default -> exact(replacer.output(), 0, length);
    };
  }

  static Integer position(PositionFinder finder, Row row) {
    int position = finder.run(row.bytes(), row.from(), row.to());
    return position == Worker.DECLINED ? null : position;
  }

  static Integer count(Worker counter, Row row) {
    int count = counter.run(row.bytes(), row.from(), row.to());
    return count == Worker.DECLINED ? null : count;
  }

  /** The text, which Spark would have made valid UTF-8. */
  private static String exact(byte[] bytes, int from, int to) {
    byte[] slice = Arrays.copyOfRange(bytes, from, to);
    String text = new String(slice, UTF_8);
    return Arrays.equals(slice, text.getBytes(UTF_8)) ? text : "invalid " + Arrays.toString(slice);
  }
}
