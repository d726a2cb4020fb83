package dev.bellows.benchmarks.internal.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * JSON or a line of CSV, in the first {@code length} bytes of an array. There is room after it, as
 * after a row in a Parquet batch, since simdjson-java would otherwise copy it.
 */
@SuppressWarnings("ArrayRecordComponent") // Documents are never compared.
public record Document(byte[] bytes, int length) {
  private static final int PADDING = 64;

  public static Document of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Document of(byte[] text) {
    return new Document(Arrays.copyOf(text, text.length + PADDING), text.length);
  }
}
