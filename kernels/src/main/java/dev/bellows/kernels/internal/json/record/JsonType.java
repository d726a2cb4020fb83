package dev.bellows.kernels.internal.json.record;

import static java.util.stream.Collectors.joining;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.number.NumberType;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type that a JSON value is read as. */
public sealed interface JsonType {
  /** Those directly inside it. */
  default List<JsonType> parts() {
    return List.of();
  }

  /** As in SQL, but without the names of fields, which Spark may have inferred from the data. */
  String outline();

  record Text() implements JsonType {
    @Override
    public String outline() {
      return "STRING";
    }
  }

  /**
   * A number or a boolean.
   *
   * @param precision that of a DECIMAL, and like the scale 0 for any other type
   */
  record Numeric(NumberType type, int precision, int scale) implements JsonType {
    @Override
    public String outline() {
      return type == NumberType.DECIMAL ? type + "(" + precision + "," + scale + ")" : type.name();
    }
  }

  /**
   * A timestamp or a date.
   *
   * @param format null where the reader follows the grammar of the cast
   */
  record Time(Target target, @Nullable String format, ZoneId zone, Locale locale)
      implements JsonType {
    @Override
    public String outline() {
      return target.name();
    }
  }

  record Struct(List<String> names, @Override List<JsonType> parts) implements JsonType {
    @Override
    public String outline() {
      return parts.stream().map(JsonType::outline).collect(joining(", ", "STRUCT<", ">"));
    }
  }

  record ArrayOf(JsonType element) implements JsonType {
    @Override
    public List<JsonType> parts() {
      return List.of(element);
    }

    @Override
    public String outline() {
      return "ARRAY<" + element.outline() + ">";
    }
  }

  /** Its keys are strings. */
  record MapOf(JsonType value) implements JsonType {
    @Override
    public List<JsonType> parts() {
      return List.of(value);
    }

    @Override
    public String outline() {
      return "MAP<STRING, " + value.outline() + ">";
    }
  }

  /** One that no kernel reads. */
  record Other(@Override String outline) implements JsonType {}
}
