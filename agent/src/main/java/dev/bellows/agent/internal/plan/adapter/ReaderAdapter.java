package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.text.ParseException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.api.python.PythonUtils;
import org.apache.spark.sql.catalyst.FileSourceOptions;
import org.apache.spark.sql.catalyst.csv.CSVInferSchema;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Some;

/**
 * The timestamps and dates of Spark's CSV and JSON readers, and of their inference of a schema. The
 * two parsers also serve {@code from_csv} and {@code from_json}.
 */
@Adapts(
    function = "reader",
    classes = ReaderAdapter.CSV,
    formatters = {"timestampFormatter", ReaderAdapter.LOCAL, "dateFormatter"})
@Adapts(
    function = "reader",
    classes = ReaderAdapter.JSON,
    formatters = {"timestampFormatter", ReaderAdapter.LOCAL, "dateFormatter"})
@Adapts(
    function = "reader",
    classes = Bindings.CATALYST + "csv.CSVInferSchema",
    formatters = {"timestampParser", ReaderAdapter.LOCAL, "dateFormatter"})
@Adapts(
    function = "reader",
    classes = ReaderAdapter.JSON_INFERENCE,
    formatters = {"timestampFormatter", ReaderAdapter.LOCAL})
public final class ReaderAdapter implements Adapter {
  public static final String CSV = Bindings.CATALYST + "csv.UnivocityParser";
  public static final String JSON = Bindings.CATALYST + "json.JacksonParser";

  public static final String JSON_INFERENCE = Bindings.CATALYST + "json.JsonInferSchema";

  /** The method by which a reader gets its formatter for TIMESTAMP_NTZ. */
  static final String LOCAL = "timestampNTZFormatter";

  private static final String FORMAT = "yyyy-MM-dd HH:mm:ss[.SSS]";

  /**
   * What one reader does with one type.
   *
   * @param asked as if no policy or other formatter stood in its way
   */
  public record Read(String reader, ReaderSpec asked, @Override Spec spec) implements Reading {
    /** Inference tries fields that are no times, and is not to set a reader's kernel aside. */
    @Override
    public String text(Redaction redaction) {
      String format = asked.format();
      return asked.target()
          + " in "
          + (isCsv(reader) ? "CSV" : "JSON")
          + (reader.endsWith("InferSchema") ? " inference" : "")
          + (format == null ? "" : " as " + redaction.apply(format));
    }

    @Override
    public Binding binding() {
      return Bindings.ofClassName(reader).get(0);
    }
  }

  /** What a formatter computes that a reader's method has returned. It says so itself. */
  public static Read read(String reader, String method, Object formatter) {
    Target target =
        formatter instanceof DateFormatter
            ? Target.DATE
            : method.endsWith(LOCAL) ? Target.TIMESTAMP_NTZ : Target.TIMESTAMP;
    String kind = formatter.getClass().getName();
    if (!Bindings.FORMATTERS.contains(kind)) {
      return refused(
          reader,
          new ReaderSpec(target, null, ZoneOffset.UTC, Locale.US),
          isLegacy(target) ? ReasonCode.LEGACY_PARSER_POLICY : ReasonCode.OTHER_FORMATTER);
    }
    boolean hasFormat = kind.contains("Iso8601");
    ReaderSpec spec =
        new ReaderSpec(
            target,
            hasFormat ? (String) PrivateMembers.get(formatter, "pattern") : null,
            target == Target.DATE
                ? ZoneOffset.UTC
                : (ZoneId) PrivateMembers.get(formatter, "zoneId"),
            hasFormat ? (Locale) PrivateMembers.get(formatter, "locale") : Locale.US);
    return new Read(reader, spec, spec);
  }

  /** What a reader is going to do with a type, given its {@link #optionsOf options}. */
  public static Read predict(String reader, FileSourceOptions options, Target target) {
    String method =
        switch (target) {
          case TIMESTAMP -> "timestampFormatInRead";
          case TIMESTAMP_NTZ -> "timestampNTZFormatInRead";
          case DATE -> "dateFormatInRead";
        };
    ReaderSpec spec =
        new ReaderSpec(
            target,
            Scala.call(options, method) instanceof Some<?> format ? (String) format.get() : null,
            (ZoneId) Scala.call(options, "zoneId"),
            // Spark passes no locale on for TIMESTAMP_NTZ.
            target == Target.TIMESTAMP_NTZ ? Locale.US : (Locale) Scala.call(options, "locale"));
    return isLegacy(target)
        ? refused(reader, spec, ReasonCode.LEGACY_PARSER_POLICY)
        : new Read(reader, spec, spec);
  }

  /** A function for each formatter of two real readers, of which one has formats. */
  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    List<Expression> examples = new ArrayList<>();
    for (Map<String, String> options :
        List.of(
            Map.of("preferDate", "false"),
            Map.of(
                "timestampFormat", FORMAT, "timestampNTZFormat", FORMAT, "dateFormat", FORMAT))) {
      Object reader = newReader(binding.sparkClasses().get(0), options);
      for (String method : binding.formatterMethods()) {
        Object formatter = PrivateMembers.call(reader, method);
        examples.add(
            Expressions.function(
                subject, DataTypes.LongType, text -> parse(formatter, method, text)));
      }
    }
    return examples;
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.FIELDS;
  }

  /** Only a valid field is parsed, since Spark takes long over its first error message. */
  private static @Nullable Object parse(Object formatter, String method, @Nullable String text) {
    try {
      if (formatter instanceof DateFormatter dates) {
        return text != null && text.matches(ExampleRows.PLAIN_FIELD)
            ? Long.valueOf(dates.parse(text))
            : null;
      }
      TimestampFormatter times = (TimestampFormatter) formatter;
      if (method.equals(LOCAL)) {
        return text != null && times.parseWithoutTimeZoneOptional(text, false).isDefined()
            ? times.parseWithoutTimeZone(text, false)
            : null;
      }
      return text != null && times.parseOptional(text).isDefined() ? times.parse(text) : null;
    } catch (ParseException e) {
      throw new IllegalStateException("Spark rejects an example", e);
    } catch (DateTimeException notValid) {
      // Spark 3.5.0 calls a field valid if only its start fits the format.
      return null;
    }
  }

  private static Object newReader(String reader, Map<String, String> given) {
    Object options = optionsOf(reader, given, "+01:00");
    return switch (reader) {
      case CSV -> new UnivocityParser(new StructType(), (CSVOptions) options);
      case JSON ->
          Scala.construct(JacksonParser.class, new StructType(), options, false, Scala.seq());
      default ->
          isCsv(reader)
              ? new CSVInferSchema((CSVOptions) options)
              : new JsonInferSchema((JSONOptions) options);
    };
  }

  /** Spark's own reading of the user's options. */
  public static FileSourceOptions optionsOf(String reader, Map<String, String> given, String zone) {
    return isCsv(reader)
        ? new CSVOptions(PythonUtils.toScalaMap(given), true, zone)
        : new JSONOptions(
            PythonUtils.toScalaMap(given), zone, SQLConf.get().columnNameOfCorruptRecord());
  }

  private static boolean isCsv(String reader) {
    return reader.startsWith(Bindings.CATALYST + "csv.");
  }

  private static boolean isLegacy(Target target) {
    return target != Target.TIMESTAMP_NTZ && Session.timeParserPolicy().equals("LEGACY");
  }

  private static Read refused(String reader, ReaderSpec asked, ReasonCode code) {
    return new Read(
        reader, asked, new RefusedSpec(ReaderSpec.FUNCTION, asked.pattern(), code.refusal()));
  }
}
