package dev.bellows.agent.internal.reader;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The classes of Spark's that parse fields. The first two also serve from_csv and from_json. */
public enum Reader {
  CSV("csv.UnivocityParser", "CSV"),
  JSON("json.JacksonParser", "JSON"),
  CSV_INFERENCE("csv.CSVInferSchema", "CSV inference"),
  JSON_INFERENCE("json.JsonInferSchema", "JSON inference");

  private final String className;
  private final String title;

  Reader(String className, String title) {
    this.className = "org.apache.spark.sql.catalyst.".concat(className);
    this.title = title;
  }

  public static @Nullable Reader ofClassName(String name) {
    return Arrays.stream(values())
        .filter(reader -> reader.className.equals(name))
        .findFirst()
        .orElse(null);
  }

  public String className() {
    return className;
  }

  /**
   * How events and EXPLAIN show this reader's use of a spec. Each text has a route of its own, so
   * inference, which tries fields that are no times, cannot set a reader's kernel aside.
   */
  public String describe(ReaderSpec spec, Redaction redaction) {
    return spec.target()
        + " in "
        + title
        + (spec.format() == null ? "" : " as " + redaction.apply(spec.format()));
  }
}
