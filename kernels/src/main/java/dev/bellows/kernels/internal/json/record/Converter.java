package dev.bellows.kernels.internal.json.record;

import dev.bellows.kernels.internal.json.JsonScanner;
import org.jspecify.annotations.Nullable;

/** Reads the values at one place of a schema, for one thread. */
abstract class Converter {
  /**
   * Puts the value that starts here into an array, and returns its end. A value of another type
   * fails, so that Spark's code makes its partial result or its error.
   */
  final int read(byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
    int first = JsonScanner.peek(bytes, at, to);
    if (first == 'n') {
      into[place] = null;
      return JsonScanner.skipScalar(bytes, at, to);
    }
    return convert(first, bytes, at, to, into, place);
  }

  /** The same for a value that is not null, given its first byte. */
  abstract int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place);
}
