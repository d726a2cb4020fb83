package dev.bellows.benchmarks.internal.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * JSON in the first {@code length} bytes of an array. There is room after it, as after a row in a
 * Parquet batch, since simdjson-java would otherwise copy it.
 */
@SuppressWarnings("ArrayRecordComponent") // Documents are never compared.
record Document(byte[] bytes, int length) {
  private static final int PADDING = 64;

  static Document of(String json) {
    return of(json.getBytes(UTF_8));
  }

  static Document of(byte[] json) {
    return new Document(Arrays.copyOf(json, json.length + PADDING), json.length);
  }
}
