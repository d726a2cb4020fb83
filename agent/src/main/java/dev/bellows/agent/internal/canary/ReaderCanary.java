package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.reader.FieldGuards;
import dev.bellows.agent.internal.reader.Reader;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.lang.ref.Reference;
import java.text.ParseException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.DefaultDateFormatter;
import org.apache.spark.sql.catalyst.util.DefaultTimestampFormatter;
import org.apache.spark.sql.catalyst.util.Iso8601DateFormatter;
import org.apache.spark.sql.catalyst.util.Iso8601TimestampFormatter;
import org.apache.spark.sql.catalyst.util.LegacyDateFormats;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import scala.Enumeration;

/**
 * The {@link Trial} of one kind of formatter in the readers: one with a guard has to reach its
 * kernel, and to answer as one without does.
 */
final class ReaderCanary {
  private static final ZoneId ZONE = ZoneOffset.ofHours(1);
  private static final String FORMAT = "yyyy-MM-dd HH:mm:ss[.SSS]";

  private static final List<String> VALID =
      List.of("2021-03-04 00:06:07", "1969-12-31 23:59:59.5", "1500-02-28 12:00:00.123");

  /** Valid without a format: what is trimmed, and what becomes of a fraction's last digits. */
  private static final List<String> VALID_FOR_THE_CAST =
      List.of(" \t2021-3-4\r\n", "2021-03-04T05:06:07.123456789");

  /** Only inference is asked about these, since Spark takes long over its first error message. */
  private static final List<String> DOUBTFUL =
      List.of("2021-02-30 00:00:00", "2021-03-04 05:06:07+5:30", "2021-03-04\177", "soon", "");

  private final Target target;
  private final boolean hasFormat;
  private final Object stock;
  private final Object guarded;

  private ReaderCanary(ReaderSpec kind) {
    target = kind.target();
    hasFormat = kind.format() != null;
    stock = newFormatter();
    guarded = newFormatter();
  }

  /** The same for all specs that one trial stands for. */
  static String nameFor(ReaderSpec spec) {
    return "reader " + spec.target() + (spec.format() == null ? "" : " format");
  }

  static boolean run(ReaderSpec kind, Trial trial) {
    ReaderCanary canary = new ReaderCanary(kind);
    new FieldGuards(trial.runtime(), spec -> true)
        .guard(canary.guarded, Reader.CSV, kind.target() == Target.TIMESTAMP_NTZ);
    try {
      return canary.agrees() && trial.kernelsAnswered(1);
    } finally {
      // A site is counted only while it is reachable.
      Reference.reachabilityFence(canary);
    }
  }

  private boolean agrees() {
    return VALID.stream().allMatch(text -> readsAlike(text) && infersAlike(text))
        && (hasFormat || VALID_FOR_THE_CAST.stream().allMatch(this::readsAlike))
        && DOUBTFUL.stream().allMatch(this::infersAlike);
  }

  private boolean readsAlike(String text) {
    return read(guarded, text) == read(stock, text);
  }

  private boolean infersAlike(String text) {
    return target == Target.DATE || infers(guarded, text) == infers(stock, text);
  }

  private long read(Object formatter, String text) {
    try {
      return switch (target) {
        case TIMESTAMP -> ((TimestampFormatter) formatter).parse(text);
        case TIMESTAMP_NTZ -> ((TimestampFormatter) formatter).parseWithoutTimeZone(text, false);
        case DATE -> ((DateFormatter) formatter).parse(text);
      };
    } catch (ParseException e) {
      throw new IllegalStateException("Spark rejects an example", e);
    }
  }

  private boolean infers(Object formatter, String text) {
    TimestampFormatter timestamps = (TimestampFormatter) formatter;
    try {
      return target == Target.TIMESTAMP
          ? timestamps.parseOptional(text).isDefined()
          : timestamps.parseWithoutTimeZoneOptional(text, false).isDefined();
    } catch (ParseException e) {
      throw new IllegalStateException("Spark throws in inference", e);
    }
  }

  private Object newFormatter() {
    Enumeration.Value legacy = LegacyDateFormats.FAST_DATE_FORMAT();
    if (target == Target.DATE) {
      return hasFormat
          ? new Iso8601DateFormatter(FORMAT, Locale.US, legacy, true)
          : new DefaultDateFormatter(Locale.US, legacy, true);
    }
    return hasFormat
        ? new Iso8601TimestampFormatter(FORMAT, ZONE, Locale.US, legacy, true)
        : new DefaultTimestampFormatter(ZONE, Locale.US, legacy, true);
  }
}
