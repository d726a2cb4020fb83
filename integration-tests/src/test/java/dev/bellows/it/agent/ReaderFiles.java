package dev.bellows.it.agent;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes CSV and JSON files with a TIMESTAMP, a TIMESTAMP_NTZ and a DATE in each row. */
final class ReaderFiles {
  static final String SCHEMA = "id INT, ts TIMESTAMP, ntz TIMESTAMP_NTZ, day DATE, bad STRING";

  private static final List<String> COLUMNS = List.of("ts", "ntz", "day");
  private static final List<String> NEVER_VALID = List.of("soon", "n/a", "-", "\u00e9t\u00e9");
  private static final List<String> ENDINGS =
      List.of("Z", " UTC", "+5:30", " Europe/Paris", ".123456789", ".", " ", "x", "GMT08:00", ":");
  private static final String NOISE = "0123456789-:/. T+\u00e9";

  /** The formats in which the three columns are written, and the options that read them. */
  record Style(String name, List<String> formats, Map<String, String> options) {
    static Style named(String name, String ts, String ntz, String day) {
      return new Style(
          name,
          List.of(ts, ntz, day),
          Map.of("timestampFormat", ts, "timestampNTZFormat", ntz, "dateFormat", day));
    }
  }

  enum Quality {
    CLEAN,
    /** Some fields are times to no parser. */
    DIRTY,
    /** Many fields are nearly right, so that the parsers and the fallbacks differ on them. */
    MUTATED
  }

  private final Random random = new Random(16);

  /**
   * @param source {@code csv} or {@code json}
   */
  String write(String source, Style style, Quality quality, int rows) {
    return write(
        Path.of("files", style.name() + quality + rows + "." + source),
        source,
        style,
        quality,
        rows);
  }

  String write(Path file, String source, Style style, Quality quality, int rows) {
    List<DateTimeFormatter> formats =
        style.formats().stream().map(each -> DateTimeFormatter.ofPattern(each, Locale.US)).toList();
    List<String> lines = new ArrayList<>();
    for (int id = 0; id < rows; id++) {
      List<String> fields = formats.stream().map(each -> spoil(time(each), quality)).toList();
      lines.add(source.equals("csv") ? id + "," + String.join(",", fields) : json(id, fields));
    }
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      return Files.write(file, lines).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String json(int id, List<String> fields) {
    return IntStream.range(0, fields.size())
        .mapToObj(i -> "\"%s\":\"%s\"".formatted(COLUMNS.get(i), fields.get(i)))
        .collect(joining(",", "{\"id\":" + id + ",", "}"));
  }

  /** From 1500 to 2100, or within hours of a clock change in Los Angeles. */
  private String time(DateTimeFormatter format) {
    long second =
        switch (random.nextInt(4)) {
          case 0 -> 1_710_028_800L + random.nextInt(20_000);
          case 1 -> 1_730_592_000L + random.nextInt(20_000);
          default -> random.nextLong(-14_800_000_000L, 4_100_000_000L);
        };
    ZoneOffset offset = ZoneOffset.ofHours(random.nextInt(3) * random.nextInt(-6, 7));
    return format.format(
        Instant.ofEpochSecond(second, random.nextInt(1_000_000_000)).atZone(offset));
  }

  private String spoil(String text, Quality quality) {
    if (quality == Quality.CLEAN || random.nextInt(quality == Quality.DIRTY ? 20 : 3) != 0) {
      return text;
    } else if (quality == Quality.DIRTY) {
      return NEVER_VALID.get(random.nextInt(NEVER_VALID.size()));
    }
    // The first characters stay, as a time without a date would get today's.
    int at = random.nextInt(4, text.length());
    return switch (random.nextInt(4)) {
      case 0 -> text.substring(0, at);
      case 1 ->
          text.substring(0, at)
              + NOISE.charAt(random.nextInt(NOISE.length()))
              + text.substring(at + 1);
      default -> text + ENDINGS.get(random.nextInt(ENDINGS.size()));
    };
  }
}
