package dev.bellows.benchmarks.internal.kernels;

import static org.apache.spark.unsafe.types.UTF8String.fromBytes;
import static org.apache.spark.unsafe.types.UTF8String.fromString;

import java.text.ParseException;
import java.time.DateTimeException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.util.SparkDateTimeUtils$;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;

/** The calls that Spark's generated code makes for a row. */
final class Stock {
  private Stock() {}

  static Rows.Answer answer(Workload workload) {
    return switch (workload.function()) {
      case RLIKE, EXTRACT, REPLACE -> regex(workload);
      case SPLIT -> {
        UTF8String pattern = fromString(workload.pattern());
        yield (bytes, from, to) -> fromBytes(bytes, from, to - from).split(pattern, -1).length;
      }
      case CAST, CAST_WITH_OFFSET -> Stock::cast;
      case FORMAT -> format(TimestampFormatter.apply(workload.pattern(), Workload.ZONE, true));
    };
  }

  static String decode(byte[] bytes, int from, int to) {
    return fromBytes(bytes, from, to - from).toString();
  }

  private static Rows.Answer regex(Workload workload) {
    Pattern pattern = Pattern.compile(workload.pattern());
    return switch (workload.function()) {
      case RLIKE -> (bytes, from, to) -> pattern.matcher(decode(bytes, from, to)).find(0) ? 1 : 0;
      case EXTRACT ->
          (bytes, from, to) -> {
            Matcher matcher = pattern.matcher(decode(bytes, from, to));
            return matcher.find()
                ? fromString(matcher.toMatchResult().group(Workload.GROUP)).numBytes()
                : 0;
          };
      default ->
          (bytes, from, to) ->
              fromString(pattern.matcher(decode(bytes, from, to)).replaceAll(Workload.REPLACEMENT))
                  .numBytes();
    };
  }

  private static long cast(byte[] bytes, int from, int to) {
    Option<Object> micros =
        SparkDateTimeUtils$.MODULE$.stringToTimestamp(
            fromBytes(bytes, from, to - from), Workload.ZONE);
    return micros.isEmpty() ? 0 : (Long) micros.get();
  }

  private static Rows.Answer format(TimestampFormatter formatter) {
    return (bytes, from, to) -> {
      try {
        return formatter.parse(decode(bytes, from, to));
      } catch (DateTimeException | ParseException malformed) {
        return 0;
      }
    };
  }
}
