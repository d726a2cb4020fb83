package dev.bellows.agent.internal.reader;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The options of a scan, of from_csv or of from_json, as far as they concern times. */
final class ReaderOptions {
  private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * @param owner has a method {@code options}, which gives a Java or a Scala map
   */
  ReaderOptions(Object owner) {
    Object given = Scala.call(owner, "options");
    if (given instanceof Map<?, ?> map) {
      map.forEach((name, value) -> options.put((String) name, (String) value));
    } else {
      for (Object entry : Scala.list(given)) {
        Tuple2<?, ?> option = (Tuple2<?, ?>) entry;
        options.put((String) option._1(), (String) option._2());
      }
    }
  }

  ReaderSpec specFor(Reader reader, Target target) {
    // Spark passes no locale on for TIMESTAMP_NTZ.
    String tag = target == Target.TIMESTAMP_NTZ ? null : options.get("locale");
    Locale locale = tag == null ? Locale.US : Locale.forLanguageTag(tag);
    return new ReaderSpec(target, formatFor(reader, target), zone(), locale);
  }

  private @Nullable String formatFor(Reader reader, Target target) {
    return switch (target) {
      case TIMESTAMP -> options.get("timestampFormat");
      case TIMESTAMP_NTZ -> options.get("timestampNTZFormat");
      case DATE ->
          reader == Reader.CSV && !"false".equalsIgnoreCase(options.get("preferDate"))
              ? options.getOrDefault("dateFormat", "yyyy-MM-dd")
              : options.get("dateFormat");
    };
  }

  private ZoneId zone() {
    return DateTimeUtils.getZoneId(
        options.getOrDefault("timeZone", SQLConf.get().sessionLocalTimeZone()));
  }
}
