package dev.bellows.kernels.internal.schema;

import static java.util.stream.Collectors.joining;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.reader.ReaderKernels;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type that a JSON value or a CSV field is read as. */
public sealed interface FieldType {
  /** Those directly inside it. */
  default List<FieldType> parts() {
    return List.of();
  }

  /** As in SQL, but without the names of fields, which Spark may have inferred from the data. */
  String outline();

  record Text() implements FieldType {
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
  record Numeric(NumberType type, int precision, int scale) implements FieldType {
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
      implements FieldType {
    @Override
    public String outline() {
      return target.name();
    }

    public Primitive primitive() {
      return target == Target.DATE ? Primitive.INT : Primitive.LONG;
    }

    public Verdict<Blueprint<TimestampParser>> judge() {
      return ReaderKernels.of(target, format, zone, locale);
    }
  }

  record Struct(List<String> names, @Override List<FieldType> parts) implements FieldType {
    @Override
    public String outline() {
      return parts.stream().map(FieldType::outline).collect(joining(", ", "STRUCT<", ">"));
    }
  }

  record ArrayOf(FieldType element) implements FieldType {
    @Override
    public List<FieldType> parts() {
      return List.of(element);
    }

    @Override
    public String outline() {
      return "ARRAY<" + element.outline() + ">";
    }
  }

  /** Its keys are strings. */
  record MapOf(FieldType value) implements FieldType {
    @Override
    public List<FieldType> parts() {
      return List.of(value);
    }

    @Override
    public String outline() {
      return "MAP<STRING, " + value.outline() + ">";
    }
  }

  /** One that no kernel reads. */
  record Other(@Override String outline) implements FieldType {}
}
