package dev.bellows.it.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.bellows.kernels.internal.json.record.Dialect;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.json.CreateJacksonParser;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.unsafe.types.UTF8String;

/** Where a record comes from, which decides how Spark opens Jackson on it. */
enum Source {
  FROM_JSON,
  FILE,
  /** With the option {@code encoding}. */
  FILE_IN_UTF8,
  DATASET;

  /** Spark 4 copies the bytes of any value that is read as a STRING. */
  private static final boolean HAS_EXACT_STRINGS =
      Arrays.stream(JacksonParser.class.getDeclaredFields())
          .anyMatch(field -> field.getName().endsWith("exactStringParsing"));

  Dialect dialect() {
    return new Dialect(
        this != FROM_JSON, this == FILE && HAS_EXACT_STRINGS, this == FILE_IN_UTF8, true);
  }

  /** A dataset's strings cannot hold invalid UTF-8. */
  boolean canHold(Row row) {
    return this != DATASET || Arrays.equals(row.toString().getBytes(UTF_8), row.bytes());
  }

  JsonParser open(JsonFactory factory, Row row) {
    return switch (this) {
      case FROM_JSON -> CreateJacksonParser.utf8String(factory, UTF8String.fromBytes(row.bytes()));
      case FILE -> CreateJacksonParser.text(factory, new Text(row.bytes()));
      case FILE_IN_UTF8 -> CreateJacksonParser.text("UTF-8", factory, new Text(row.bytes()));
      case DATASET -> CreateJacksonParser.string(factory, row.toString());
    };
  }
}
