package dev.bellows.it.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.unsafe.types.UTF8String;

/** Compares a kernel's answers with Spark's, and prints what it finds. */
final class Tally {
  static final String FAULT = "FAULT ";
  static final String SUMMARY = "SUMMARY ";
  private static final int FAULTS_SHOWN = 25;
  private static final byte[] NEIGHBOURS = "a1/:?#@.-%&=,| é".getBytes(UTF_8);

  private final String name;
  private long values;
  private long nulls;
  private long errors;
  private long declined;
  private long faults;

  Tally(String name) {
    this.name = name;
  }

  /** For a kernel that gives one piece, or none for NULL. */
  static Object onlyPiece(List<UTF8String> pieces) {
    return pieces.isEmpty() ? null : pieces.get(0);
  }

  /**
   * Runs the row alone in its array, and between bytes that could pass for a part of it.
   *
   * @param expected what {@link Stock#answer} gives
   * @param reading makes an answer of the pieces
   */
  void check(
      Object call,
      Slicer kernel,
      byte[] row,
      Object expected,
      Function<List<UTF8String>, Object> reading) {
    List<UTF8String> pieces = cut(kernel, row, 0, row.length);
    if (!Objects.equals(pieces, cutAmongOthers(kernel, row))) {
      fault("%s [%s] depends on its neighbours".formatted(call, new String(row, UTF_8)));
    }
    if (Stock.ERROR.equals(expected)) {
      errors++;
    } else if (pieces == null) {
      declined++;
    } else if (expected == null) {
      nulls++;
    } else {
      values++;
    }
    if (pieces != null && !Objects.equals(reading.apply(pieces), expected)) {
      fault(
          "%s [%s] kernel %s, Spark %s".formatted(call, new String(row, UTF_8), pieces, expected));
    }
  }

  /** A sweep proves little if the kernel declines its rows, or if few of them have a value. */
  void report(double maxDeclinedShare) {
    long rows = values + nulls + errors + declined;
    if (declined > rows * maxDeclinedShare || values < rows / 20) {
      fault("too few values or too many declined rows");
    }
    System.out.printf(
        "%s%s: %d values, %d NULL, %d errors, %d otherwise declined, %d faults%n",
        SUMMARY, name, values, nulls, errors, declined, faults);
  }

  private List<UTF8String> cutAmongOthers(Slicer kernel, byte[] row) {
    int turn = (int) (values + nulls + errors + declined) & 0xFFFF;
    int from = turn % 11;
    byte[] buffer = new byte[from + row.length + turn % 13];
    for (int i = 0; i < buffer.length; i++) {
      buffer[i] = NEIGHBOURS[(turn + (turn % 2) * i) % NEIGHBOURS.length];
    }
    System.arraycopy(row, 0, buffer, from, row.length);
    return cut(kernel, buffer, from, from + row.length);
  }

  /** Null if the row is declined. */
  private static List<UTF8String> cut(Slicer kernel, byte[] bytes, int from, int to) {
    int count = kernel.run(bytes, from, to);
    if (count == Worker.DECLINED) {
      return null;
    }
    List<UTF8String> pieces = new ArrayList<>();
    for (int piece = 0; piece < count; piece++) {
      int start = kernel.bounds()[2 * piece];
      int length = kernel.bounds()[2 * piece + 1] - start;
      pieces.add(
          start == Slicer.NULL_BOUND ? null : UTF8String.fromBytes(bytes, from + start, length));
    }
    return pieces;
  }

  private void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(FAULT + name + ": " + what.replace("\n", "\\n").replace("\r", "\\r"));
    }
  }
}
