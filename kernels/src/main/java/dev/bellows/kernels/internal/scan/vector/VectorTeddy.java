package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.Teddy;
import java.util.function.IntUnaryOperator;

/**
 * The places and tables of a {@link Teddy}, laid out for vectors. Each subclass has its own loop,
 * because a vector that crosses a call which C2 does not inline is allocated.
 */
abstract class VectorTeddy extends Scanner {
  /** Takes the end of an array, where no whole vector can be loaded. */
  final Scanner words;

  final int length;
  final int firstOffset;
  final int secondOffset;
  final int thirdOffset;

  /** For each of the three places, a vector for each key. */
  final byte[] tables;

  /**
   * @param keys the parts of a byte by which it is looked up
   */
  VectorTeddy(Teddy teddy, IntUnaryOperator... keys) {
    words = teddy.onWords();
    length = teddy.length();
    int[] places = teddy.vectorPlaces();
    firstOffset = teddy.offset() + places[0];
    secondOffset = teddy.offset() + places[1];
    thirdOffset = teddy.offset() + places[2];
    tables = teddy.vectorTables(Lanes.COUNT, keys);
  }
}
