package dev.bellows.agent.internal.reader;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.lang.reflect.Field;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reaches into Spark's formatters. Those of the LEGACY parser policy are other classes. */
public final class Formatters {
  /** The private, transient field that the agent adds to each of {@link #CLASS_NAMES}. */
  public static final String GUARD_FIELD = "bellows$fieldGuard";

  private static final String PACKAGE = "org.apache.spark.sql.catalyst.util.";
  private static final String TIMESTAMP_BY_FORMAT = PACKAGE + "Iso8601TimestampFormatter";
  private static final String TIMESTAMP_BY_CAST = PACKAGE + "DefaultTimestampFormatter";
  private static final String DATE_BY_FORMAT = PACKAGE + "Iso8601DateFormatter";
  private static final String DATE_BY_CAST = PACKAGE + "DefaultDateFormatter";

  public static final List<String> CLASS_NAMES =
      List.of(TIMESTAMP_BY_FORMAT, TIMESTAMP_BY_CAST, DATE_BY_FORMAT, DATE_BY_CAST);

  private Formatters() {}

  /**
   * What a formatter computes, or null if its exact class is not one of the four.
   *
   * @param local whether a timestamp formatter serves TIMESTAMP_NTZ
   */
  static @Nullable ReaderSpec specOf(Object formatter, boolean local)
      throws ReflectiveOperationException {
    Target timestamp = local ? Target.TIMESTAMP_NTZ : Target.TIMESTAMP;
    return switch (formatter.getClass().getName()) {
      case TIMESTAMP_BY_FORMAT -> withFormat(formatter, timestamp, zoneOf(formatter));
      case TIMESTAMP_BY_CAST -> new ReaderSpec(timestamp, null, zoneOf(formatter), Locale.US);
      case DATE_BY_FORMAT -> withFormat(formatter, Target.DATE, ZoneOffset.UTC);
      case DATE_BY_CAST -> new ReaderSpec(Target.DATE, null, ZoneOffset.UTC, Locale.US);
      default -> null;
    };
  }

  static void setGuard(Object formatter, FieldGuard guard) throws ReflectiveOperationException {
    field(formatter, GUARD_FIELD).set(formatter, guard);
  }

  private static ReaderSpec withFormat(Object formatter, Target target, ZoneId zone)
      throws ReflectiveOperationException {
    String format = (String) field(formatter, "pattern").get(formatter);
    return new ReaderSpec(target, format, zone, (Locale) field(formatter, "locale").get(formatter));
  }

  private static ZoneId zoneOf(Object formatter) throws ReflectiveOperationException {
    return (ZoneId) field(formatter, "zoneId").get(formatter);
  }

  private static Field field(Object formatter, String name) throws NoSuchFieldException {
    Field field = formatter.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
