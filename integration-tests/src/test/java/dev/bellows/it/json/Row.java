package dev.bellows.it.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;

/**
 * A row among other bytes.
 *
 * @param isPlain whether it is a well-formed document of its column's type, without repeated keys
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record Row(byte[] array, int from, int to, boolean isPlain) {
  byte[] bytes() {
    return Arrays.copyOfRange(array, from, to);
  }

  int runOn(Worker worker) {
    return worker.run(array, from, to);
  }

  @Override
  public String toString() {
    return new String(bytes(), UTF_8);
  }
}
