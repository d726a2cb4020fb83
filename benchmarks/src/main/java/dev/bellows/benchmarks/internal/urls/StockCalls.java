package dev.bellows.benchmarks.internal.urls;

import static org.apache.spark.unsafe.types.UTF8String.fromString;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** The calls that Spark makes for a row. Each method gives the bytes of its result, 0 for NULL. */
final class StockCalls {
  private static final Pattern KEY_Q = Pattern.compile("(&|^)q=([^&]*)");
  private static final UTF8String AMPERSAND = fromString("&");
  private static final UTF8String EQUALS = fromString("=");
  private static final UTF8String SLASH = fromString("/");
  private static final UTF8String SORT = fromString("sort");

  private StockCalls() {}

  static int part(UTF8String url, Function<URI, @Nullable String> part) {
    return bytesOf(parse(url, part));
  }

  static int valueOfQ(UTF8String url) {
    UTF8String query = parse(url, URI::getRawQuery);
    if (query == null) {
      return 0;
    }
    Matcher matcher = KEY_Q.matcher(query.toString());
    return matcher.find() ? bytesOf(fromString(matcher.group(2))) : 0;
  }

  static int splitPart(UTF8String url, int part) {
    UTF8String[] pieces = url.splitSQL(SLASH, -1);
    return Math.abs(part) > pieces.length
        ? 0
        : bytesOf(pieces[part > 0 ? part - 1 : pieces.length + part]);
  }

  static int wholeMap(UTF8String query) {
    int bytes = 0;
    for (var entry : map(query).entrySet()) {
      bytes += bytesOf(entry.getKey()) + bytesOf(entry.getValue());
    }
    return bytes;
  }

  static int valueOfSort(UTF8String query) {
    return bytesOf(map(query).get(SORT));
  }

  /** Spark's builder also hashes each key, and then copies the entries to two arrays. */
  private static Map<UTF8String, @Nullable UTF8String> map(UTF8String query) {
    Map<UTF8String, @Nullable UTF8String> map = new HashMap<>();
    for (UTF8String pair : query.split(AMPERSAND, -1)) {
      UTF8String[] halves = pair.split(EQUALS, 2);
      map.put(halves[0], halves.length == 2 ? halves[1] : null);
    }
    return map;
  }

  private static @Nullable UTF8String parse(UTF8String url, Function<URI, @Nullable String> part) {
    try {
      return fromString(part.apply(new URI(url.toString())));
    } catch (URISyntaxException malformed) {
      return null;
    }
  }

  private static int bytesOf(@Nullable UTF8String text) {
    return text == null ? 0 : text.numBytes();
  }
}
