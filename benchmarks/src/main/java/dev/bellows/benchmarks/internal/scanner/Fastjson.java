package dev.bellows.benchmarks.internal.scanner;

import com.alibaba.fastjson2.JSONException;
import com.alibaba.fastjson2.JSONFactory;
import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.util.Fnv;
import dev.bellows.benchmarks.internal.parsers.Document;
import org.jspecify.annotations.Nullable;

/**
 * fastjson2's reader on bytes. It knows keys by their hashes, as its own object readers do.
 *
 * <p>It checks less than Bellows: a skipped string may hold invalid UTF-8 and control characters,
 * or have single quotes, and {@code 01}, {@code +1} and {@code 1e} pass as numbers.
 */
final class Fastjson implements Parser {
  private static final long OUTER_HASH = Fnv.hashCode64(OUTER);
  private static final long INNER_HASH = Fnv.hashCode64(INNER);

  private final JSONReader.Context context = JSONFactory.createReadContext();

  @Override
  public boolean check(Document document) {
    try (JSONReader reader = JSONReader.of(document.bytes(), 0, document.length(), context)) {
      reader.skipValue();
      return reader.isEnd();
    } catch (JSONException broken) {
      return false;
    }
  }

  @Override
  public @Nullable String find(Document document) {
    try (JSONReader reader = JSONReader.of(document.bytes(), 0, document.length(), context)) {
      return reader.nextIfObjectStart() ? findIn(reader, true) : null;
    } catch (JSONException broken) {
      return null;
    }
  }

  private static @Nullable String findIn(JSONReader reader, boolean isRoot) {
    String found = null;
    while (!reader.nextIfObjectEnd()) {
      long key = reader.readFieldNameHashCode();
      if (isRoot && key == OUTER_HASH && reader.nextIfObjectStart()) {
        found = findIn(reader, false);
        reader.nextIfComma();
      } else if (!isRoot && key == INNER_HASH) {
        found = reader.readString();
      } else {
        reader.skipValue();
      }
    }
    return found;
  }
}
