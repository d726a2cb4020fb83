package dev.bellows.it.timestamp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.Choices;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;

/** Seeded choices of zones, moments and small faults in a row. */
final class Dice extends Choices {
  static final List<String> REGIONS = ZoneId.getAvailableZoneIds().stream().sorted().toList();
  static final List<String> SHORT_IDS = ZoneId.SHORT_IDS.keySet().stream().sorted().toList();

  private static final List<String> ODD_ZONES =
      List.of(
          "UTC",
          "+05:30",
          "-18:00",
          "America/Los_Angeles",
          "America/Sao_Paulo",
          "Africa/Casablanca",
          "Africa/Monrovia",
          "Australia/Lord_Howe",
          "Europe/Dublin",
          "Pacific/Apia");
  private static final String PLAIN_INSERTS = "00112233456789--::++..  TZtz/,aAmMsS\t\n\0\177";
  private static final List<String> WIDE_INSERTS =
      List.of("ſ", "K", "İ", "ı", "é", "１", "٣", "\u00a0", "\u202f", "\u0085", "−", "年", "😀");

  Dice(long seed) {
    super(seed);
  }

  String digits(int count) {
    StringBuilder digits = new StringBuilder();
    random.ints(count, 0, 10).forEach(digits::append);
    return digits.toString();
  }

  ZoneId zone() {
    return ZoneId.of(pick(oneIn(2) ? ODD_ZONES : REGIONS));
  }

  /** Often in a gap or an overlap of the zone, or at the end of a month. */
  LocalDateTime moment(ZoneId zone) {
    int year =
        switch (below(12)) {
          case 0 -> random.nextInt(-300_000, 300_000);
          case 1 -> random.nextInt(-100, 11_000);
          case 2 -> 100 * below(30);
          case 3, 4 -> random.nextInt(1840, 2100);
          default -> random.nextInt(1995, 2030);
        };
    LocalDateTime moment =
        LocalDateTime.of(year, 1 + below(12), 1, below(24), below(60), below(60))
            .plusDays(oneIn(5) ? -1 : below(31))
            .withNano(below(1_000_000_000));
    Instant instant = moment.toInstant(ZoneOffset.UTC);
    ZoneOffsetTransition transition = oneIn(4) ? zone.getRules().nextTransition(instant) : null;
    return transition == null
        ? moment
        : transition.getDateTimeBefore().plusMinutes(15L * random.nextInt(-6, 7));
  }

  /** The text's bytes, in half of the cases with up to three edits that may break a character. */
  byte[] mutated(String text) {
    StringBuilder bytes = new StringBuilder(asBytes(text));
    for (int edits = oneIn(2) ? 0 : 1 + below(3) / 2 + below(6) / 5; edits > 0; edits--) {
      int at = oneIn(6) ? bytes.length() : below(bytes.length() + 1);
      int next = Math.min(at + 1, bytes.length());
      switch (below(10)) {
        case 0, 1 -> bytes.delete(at, next);
        case 2, 3 -> bytes.insert(at, insert());
        case 4, 5 -> bytes.replace(at, next, insert());
        case 6 -> bytes.replace(at, next, digits(1));
        case 7 -> bytes.setLength(at);
        case 8 -> bytes.insert(at, "0".repeat(oneIn(4) ? below(22) : 1));
        default -> {
          if (at < next) {
            bytes.setCharAt(at, (char) (bytes.charAt(at) ^ (oneIn(2) ? 0x20 : 1 << below(8))));
          }
        }
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  byte[] withOtherDigits(byte[] row) {
    byte[] other = row.clone();
    int rarity = 2 + below(10);
    for (int i = 0; i < other.length; i++) {
      if (other[i] >= '0' && other[i] <= '9' && oneIn(rarity)) {
        other[i] = (byte) ('0' + (oneIn(3) ? 0 : below(10)));
      }
    }
    return other;
  }

  private String insert() {
    return switch (below(12)) {
      case 0 -> asBytes(pick(WIDE_INSERTS));
      case 1 -> String.valueOf((char) below(256));
      default -> String.valueOf(PLAIN_INSERTS.charAt(below(PLAIN_INSERTS.length())));
    };
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
