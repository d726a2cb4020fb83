package dev.bellows.benchmarks.internal.scanner;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.bellows.benchmarks.internal.parsers.Document;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's streaming parser on bytes, which decodes only the string that is wanted.
 *
 * <p>It checks less than Bellows: a skipped string may hold UTF-8 that is overlong or encodes a
 * surrogate. Without its table of keys, any invalid UTF-8 passes.
 */
final class Jackson implements Parser {
  private final JsonFactory factory;

  /**
   * @param keysRepeat whether to keep a table of keys, which Jackson copies for each document that
   *     adds to it
   */
  Jackson(boolean keysRepeat) {
    factory =
        JsonFactory.builder()
            // Jackson cannot do without both.
            .configure(JsonFactory.Feature.CHARSET_DETECTION, !keysRepeat)
            .configure(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES, keysRepeat)
            .build();
  }

  @Override
  public boolean check(Document document) {
    try (JsonParser parser = factory.createParser(document.bytes(), 0, document.length())) {
      return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
    } catch (IOException broken) {
      return false;
    }
  }

  @Override
  public @Nullable String find(Document document) {
    try (JsonParser parser = factory.createParser(document.bytes(), 0, document.length())) {
      return parser.nextToken() == JsonToken.START_OBJECT ? findIn(parser, true) : null;
    } catch (IOException broken) {
      return null;
    }
  }

  private static @Nullable String findIn(JsonParser parser, boolean isRoot) throws IOException {
    String found = null;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      JsonToken value = parser.nextToken();
      if (isRoot && value == JsonToken.START_OBJECT && key.equals(OUTER)) {
        found = findIn(parser, false);
      } else if (!isRoot && value == JsonToken.VALUE_STRING && key.equals(INNER)) {
        found = parser.getText();
      } else {
        parser.skipChildren();
      }
    }
    return found;
  }
}
