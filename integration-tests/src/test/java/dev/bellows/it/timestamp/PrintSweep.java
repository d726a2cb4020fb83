package dev.bellows.it.timestamp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.internal.SQLConf;

/** Chooses the formats, zones and values on which printers are held against Spark. */
final class PrintSweep {
  private static final long MICROS = 1_000_000;
  private static final long DAY = 86_400;
  private static final int ROWS_PER_CALL = 80;
  private static final int CALLS_PER_GENERATED_ONE = 150;
  private static final List<TimeType> TYPES = List.of(TimeType.values());
  private static final List<TimeType> CAST_TYPES =
      List.of(TimeType.TIMESTAMP, TimeType.TIMESTAMP_NTZ, TimeType.DATE);
  private static final List<String> MORE_PARTS =
      List.of(
          ("E|EE|EEE|EEEE|EEEEE|G|GG|GGG|GGGG|GGGGG|Q|QQ|QQQ|QQQQ|q|qq|qqq|qqqq|qqqqq|F|FF|zz|zzz"
                  + "|ZZ|ZZZ|SSSS|SSSSS|SSSSSSS|'G'|''''|' o''clock sharp '|часов|yy G|g|v|w|e|B|pH")
              .split("\\|"));
  private static final List<String> OFFSET_ZONES =
      List.of("Z", "GMT", "UT", "GMT+3", "UTC-09:30", "+18:00", "-00:00:30", "+01:00:01", "-00:45");
  private static final List<Integer> EDGE_YEARS =
      List.of(-10_000, -100, 0, 1000, 1582, 1900, 2155, 9999, 100_000);

  private final Dice dice;

  PrintSweep(Dice dice) {
    this.dice = dice;
  }

  void formats(int count) {
    PrintTally tally = new PrintTally("formats");
    for (int i = 0; i < count; i++) {
      setPolicy(dice.pick("CORRECTED", "EXCEPTION"));
      check(tally, new PrintCall(format(), dice.pick(TYPES), zone()));
    }
    tally.report(0.05);
  }

  /** LEGACY changes the cast of a DATE alone. */
  void casts(int count) {
    PrintTally tally = new PrintTally("casts");
    for (int i = 0; i < count; i++) {
      TimeType type = dice.pick(CAST_TYPES);
      setPolicy(dice.pick("CORRECTED", type == TimeType.DATE ? "EXCEPTION" : "LEGACY"));
      check(tally, new PrintCall(null, type, zone()));
    }
    tally.report(0);
  }

  /** The seconds and the days on both sides of each transition, in this many regions. */
  void transitions(int regions) {
    PrintTally tally = new PrintTally("transitions");
    setPolicy("CORRECTED");
    List<String> left = new ArrayList<>(Dice.REGIONS);
    for (int i = 0; i < regions && !left.isEmpty(); i++) {
      ZoneId zone = ZoneId.of(left.remove(dice.below(left.size())));
      for (TimeType type : TYPES) {
        tally.check(
            new PrintCall("y-MM-dd HH:mm:ss XXXXX zzzz", type, zone),
            false,
            transitionsOf(zone).flatMapToLong(transition -> around(transition, type)));
      }
    }
    tally.report(0.001);
  }

  private void check(PrintTally tally, PrintCall call) {
    SQLConf.get().setConfString("spark.sql.ansi.enabled", dice.pick("true", "false"));
    tally.check(
        call,
        dice.oneIn(CALLS_PER_GENERATED_ONE),
        LongStream.generate(() -> value(call.type(), call.zone())).limit(ROWS_PER_CALL));
  }

  private static void setPolicy(String policy) {
    SQLConf.get().setConfString("spark.sql.legacy.timeParserPolicy", policy);
  }

  private String format() {
    StringBuilder format = new StringBuilder(RandomFormat.of(dice).text());
    for (int more = dice.below(3); more > 0; more--) {
      String part = dice.pick(MORE_PARTS);
      format.insert(dice.oneIn(2) ? 0 : format.length(), dice.oneIn(2) ? part : " " + part + " ");
    }
    return dice.oneIn(2) ? format.toString() : new String(dice.mutated(format.toString()), UTF_8);
  }

  private ZoneId zone() {
    return dice.oneIn(8) ? ZoneId.of(dice.pick(OFFSET_ZONES)) : dice.zone();
  }

  private long value(TimeType type, ZoneId zone) {
    if (dice.oneIn(40)) {
      return nearAnEnd(type);
    }
    LocalDateTime moment = dice.moment(zone);
    if (dice.oneIn(10)) {
      moment = moment.withYear(dice.pick(EDGE_YEARS) + dice.below(3) - 1);
    }
    long unit = dice.pick(List.of(1L, 1L, 10L, 100L, 1000L, 10_000L, 100_000L, MICROS));
    long fraction = dice.below((int) MICROS) / unit * unit;
    return switch (type) {
      case TIMESTAMP -> moment.atZone(zone).toEpochSecond() * MICROS + fraction;
      case TIMESTAMP_NTZ -> moment.toEpochSecond(UTC) * MICROS + fraction;
      case DATE -> moment.toLocalDate().toEpochDay();
      case UNIX_SECONDS -> moment.atZone(zone).toEpochSecond();
    };
  }

  /** Near an end of the type, or of the range of a TIMESTAMP. */
  private long nearAnEnd(TimeType type) {
    long end =
        switch (type) {
          case TIMESTAMP, TIMESTAMP_NTZ ->
              Long.MAX_VALUE - dice.below(20) * dice.pick(List.of(1L, MICROS / 2, 3600 * MICROS));
          case DATE ->
              dice.oneIn(2)
                  ? Integer.MAX_VALUE - dice.below(3)
                  : Long.MAX_VALUE / MICROS / DAY + dice.below(5) - 2;
          case UNIX_SECONDS ->
              dice.oneIn(4) ? Long.MAX_VALUE : Long.MAX_VALUE / MICROS + dice.below(5) - 2;
        };
    return dice.oneIn(2) ? end : ~end;
  }

  private static Stream<ZoneOffsetTransition> transitionsOf(ZoneId zone) {
    Stream<ZoneOffsetTransition> later =
        Stream.of("2037", "2149", "2437", "9999")
            .map(year -> zone.getRules().nextTransition(Instant.parse(year + "-06-01T00:00:00Z")))
            .filter(Objects::nonNull);
    return Stream.concat(zone.getRules().getTransitions().stream(), later);
  }

  private static LongStream around(ZoneOffsetTransition transition, TimeType type) {
    long second = transition.toEpochSecond();
    long before = transition.getDateTimeBefore().toEpochSecond(UTC);
    long after = transition.getDateTimeAfter().toEpochSecond(UTC);
    return switch (type) {
      case TIMESTAMP -> LongStream.of(second * MICROS - 1, second * MICROS);
      case TIMESTAMP_NTZ ->
          LongStream.of(before * MICROS - 1, before * MICROS, after * MICROS - 1, after * MICROS);
      case DATE -> LongStream.rangeClosed(-1, 2).map(days -> Math.floorDiv(before, DAY) + days);
      case UNIX_SECONDS -> LongStream.of(second - 1, second, second + 40 * DAY);
    };
  }
}
