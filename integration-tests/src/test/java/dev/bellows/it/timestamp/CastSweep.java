package dev.bellows.it.timestamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;

/** Holds the three casts, in one session zone, against Spark's parser. */
final class CastSweep {
  private static final int ROWS_PER_ZONE = 1000;
  private static final List<String> CORPUS =
      """
      2020-1-1|2020-01-01 12:34:5|2020-01-01 12:34:56.|0002020-01-01 00:00:00|202103|20210304
      2020-10-01Z|2020-01-01+05:30|2020-10-01 UTC|2020-10-01 12:34Z|2021-11-22 10:54:27 +08:00
      2021-03-04 05:06:07.-5|2021-03-04 05:06:07.123456789012Z|2021-03-04T|2021-03 x|2021-03-04 x
      2021-03-04 24:00:00|2021-03-04 23:59:60|1500-02-29|2000-02-29|0000-00-00 00:00:00|-0000-01-01
      -290308-12-21 19:59:05.224192Z|-290308-12-21 19:59:05.224191Z|-290308-12-21 19:59:06Z
      294247-01-10 04:00:54.775807Z|294247-01-10 04:00:54.775808Z|294247-01-10 05:00:54+01:00
      5881580-07-11|5881580-07-12|-5877641-06-23|-5877641-06-22|9999999-12-31|-9999999-01-01
      epoch|now|today|| |+|-|T|T5|5:6|+5:6|12:00:00 PST|T12:00:00.5Z|:5|12:|1883-11-18 12:07:01
      """
          .lines()
          .flatMap(line -> List.of(line.split("\\|", -1)).stream())
          .toList();

  private final ZoneId zone;
  private final Tally tally;
  private final Map<Target, TimestampParser> kernels = new EnumMap<>(Target.class);

  private CastSweep(ZoneId zone, Tally tally) {
    this.zone = zone;
    this.tally = tally;
    for (Target target : Target.values()) {
      kernels.put(
          target, TimestampKernels.cast(target, zone).product().build(Simd.WORDS).newWorker());
    }
  }

  static void mutatedRows(Dice dice, int rows) {
    Tally tally = new Tally("casts");
    for (int done = 0; done < rows; done += ROWS_PER_ZONE) {
      CastSweep sweep = new CastSweep(dice.zone(), tally);
      for (String row : CORPUS) {
        sweep.check(row.getBytes(UTF_8));
        sweep.check(dice.mutated(row));
      }
      for (int i = 2 * CORPUS.size(); i < ROWS_PER_ZONE; i++) {
        sweep.check(dice.mutated(row(dice, sweep.zone)));
      }
    }
    // One row in 24 starts with a control character, which the kernels leave to Spark.
    tally.report(0.07);
  }

  /** The seconds around each transition of some regions, as the session's zone and as a row's. */
  static void transitions(Dice dice, int regions) {
    Tally tally = new Tally("transitions");
    CastSweep elsewhere = new CastSweep(ZoneId.of("Asia/Kathmandu"), tally);
    int first = dice.below(Dice.REGIONS.size());
    int count = Math.min(regions, Dice.REGIONS.size());
    for (int i = 0; i < count; i++) {
      String id = Dice.REGIONS.get((first + i * Dice.REGIONS.size() / count) % Dice.REGIONS.size());
      CastSweep sweep = new CastSweep(ZoneId.of(id), tally);
      for (LocalDateTime edge : edges(dice, sweep.zone)) {
        for (int shift = -1; shift <= 0; shift++) {
          String text = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(edge.plusSeconds(shift));
          sweep.check(Target.TIMESTAMP, text.getBytes(UTF_8));
          elsewhere.check(Target.TIMESTAMP, (text + " " + id).getBytes(UTF_8));
        }
      }
    }
    tally.report(0);
  }

  private static List<LocalDateTime> edges(Dice dice, ZoneId zone) {
    List<ZoneOffsetTransition> transitions = new ArrayList<>(zone.getRules().getTransitions());
    for (int i = 0; i < 100; i++) {
      long years = 30L + dice.below(i < 30 ? 30 : i < 80 ? 900 : 290_000);
      transitions.add(zone.getRules().nextTransition(Instant.ofEpochSecond(years * 31_500_000)));
    }
    List<LocalDateTime> edges = new ArrayList<>(List.of(LocalDateTime.of(1, 1, 1, 0, 0)));
    for (ZoneOffsetTransition transition : transitions) {
      if (transition != null) {
        edges.addAll(List.of(transition.getDateTimeBefore(), transition.getDateTimeAfter()));
      }
    }
    return edges;
  }

  private static String row(Dice dice, ZoneId session) {
    ZoneId own = dice.zone();
    LocalDateTime moment = dice.moment(dice.oneIn(2) ? own : session);
    boolean padded = !dice.oneIn(3);
    List<String> parts =
        List.of(
            (moment.getYear() < 0 ? "-" : dice.oneIn(20) ? "+" : "")
                + "%04d".formatted(Math.abs(moment.getYear())),
            "-" + number(moment.getMonthValue(), padded),
            "-" + number(moment.getDayOfMonth(), padded),
            dice.pick(" ", "T") + number(moment.getHour(), padded),
            ":" + number(moment.getMinute(), padded),
            ":" + number(moment.getSecond(), padded));
    String text = String.join("", dice.oneIn(5) ? parts.subList(0, 1 + dice.below(5)) : parts);
    text += dice.oneIn(2) ? "." + dice.digits(dice.below(dice.oneIn(8) ? 20 : 10)) : "";
    text += dice.oneIn(2) ? dice.pick("", "", " ", " \t") + zoneText(dice, own) : "";
    return dice.oneIn(8) ? dice.pick("", " ", "\t\177") + text + dice.pick("", " ", "\r\n") : text;
  }

  private static String number(int value, boolean padded) {
    return padded && value < 10 ? "0" + value : String.valueOf(value);
  }

  private static String zoneText(Dice dice, ZoneId own) {
    return switch (dice.below(8)) {
      case 0, 1 -> own.getId();
      case 2 -> dice.pick(Dice.SHORT_IDS);
      case 3 -> dice.pick("Z", "Z", "UTC", "GMT", "UT", "GMT0", "UTC0", "z", "PDT", "Etc/GMT+3");
      default -> {
        String offset = dice.pick("", "", "", "", "UTC", "GMT", "UT") + dice.pick("+", "-");
        offset += number(dice.below(20), !dice.oneIn(4));
        for (int parts = dice.below(3); parts > 0; parts--) {
          int part = dice.oneIn(2) ? 0 : dice.below(62);
          offset += dice.pick(":", ":", "") + number(part, !dice.oneIn(6));
        }
        yield offset;
      }
    };
  }

  private void check(byte[] row) {
    for (Target target : Target.values()) {
      check(target, row);
    }
  }

  private void check(Target target, byte[] row) {
    tally.check(target + " " + zone, kernels.get(target), row, () -> spark(target, row), true);
  }

  private Object spark(Target target, byte[] row) {
    UTF8String text = UTF8String.fromBytes(row);
    Option<Object> value =
        switch (target) {
          case TIMESTAMP -> DateTimeUtils.stringToTimestamp(text, zone);
          case TIMESTAMP_NTZ -> DateTimeUtils.stringToTimestampWithoutTimeZone(text);
          case DATE -> DateTimeUtils.stringToDate(text);
        };
    return value.isEmpty() ? null : ((Number) value.get()).longValue();
  }
}
