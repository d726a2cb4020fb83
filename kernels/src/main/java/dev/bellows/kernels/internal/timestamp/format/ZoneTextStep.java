package dev.bellows.kernels.internal.timestamp.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import dev.bellows.analyzer.internal.datetime.Element.ZoneText;
import dev.bellows.analyzer.internal.datetime.Field;
import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A zone in words, such as {@code PST}, {@code Europe/Paris} or {@code GMT+8}.
 *
 * <p>What the words mean depends on the JDK and its locale data, so the JDK reads each distinct
 * text once, and a bounded table remembers the answer by the text's bytes. The text is all that a
 * zone could be part of: it ends with the row, or with the first digit that follows a space or
 * punctuation other than an offset's, since no zone's name holds such a digit.
 */
final class ZoneTextStep extends Step {
  private static final int LONGEST_TEXT = 80;
  private static final int SLOT_BITS = 12;
  private static final int PROBES = 8;
  private static final Map<ZoneText, ZoneTextStep> SHARED = new ConcurrentHashMap<>();

  /** The {@code length} is negative for a failure; otherwise there is a zone or else an offset. */
  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Reading(byte[] text, int length, @Nullable ZoneTable zone, long offset) {}

  private final DateTimeFormatter parser;

  /** Threads race on it, which at worst loses an immutable entry. */
  private final @Nullable Reading[] readings = new Reading[(1 << SLOT_BITS) + PROBES];

  static ZoneTextStep of(ZoneText kind) {
    return SHARED.computeIfAbsent(kind, ZoneTextStep::new);
  }

  private ZoneTextStep(ZoneText kind) {
    parser =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(kind.letters())
            .toFormatter(Locale.US);
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    int limit = from + Math.min(to - from, LONGEST_TEXT);
    int hash = 0;
    int end = from;
    while (end < limit && !(end - from >= 2 && startsNumber(bytes[end - 2], bytes[end - 1]))) {
      if (bytes[end] < 0) {
        return UNSURE;
      }
      if (Digits.isDigit(bytes[end])) {
        fields.markDependenceOnDigits();
      }
      hash = hash * 31 + bytes[end++];
    }
    Reading reading = recall(bytes, from, end, hash);
    if (reading.length < 0) {
      return reading.length;
    }
    int after = from + reading.length;
    if (reading.zone == null) {
      return fields.set(Field.OFFSET, reading.offset, after, after);
    }
    fields.setZone(reading.zone);
    return after;
  }

  private static boolean startsNumber(byte previous, byte b) {
    return Digits.isDigit(b)
        && !Character.isLetterOrDigit(previous)
        && !Digits.isSign(previous)
        && previous != ':';
  }

  private Reading recall(byte[] bytes, int from, int to, int hash) {
    int home = (hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
    int free = home + (hash & (PROBES - 1));
    for (int slot = home; slot < home + PROBES; slot++) {
      Reading known = readings[slot];
      if (known == null) {
        free = slot;
        break;
      }
      if (Arrays.equals(known.text, 0, known.text.length, bytes, from, to)) {
        return known;
      }
    }
    Reading reading = ask(Arrays.copyOfRange(bytes, from, to));
    readings[free] = reading;
    return reading;
  }

  private Reading ask(byte[] text) {
    try {
      ParsePosition position = new ParsePosition(0);
      TemporalAccessor parsed = parser.parseUnresolved(new String(text, US_ASCII), position);
      if (parsed == null) {
        return new Reading(text, ABSENT, null, 0);
      }
      ZoneId zone = parsed.query(TemporalQueries.zoneId());
      return zone == null
          ? new Reading(text, position.getIndex(), null, parsed.getLong(OFFSET_SECONDS))
          : new Reading(text, position.getIndex(), ZoneTable.of(zone), 0);
    } catch (DateTimeException | IndexOutOfBoundsException e) {
      // Java throws on offsets that are too large or cut short, even in an optional section.
      return new Reading(text, UNSURE, null, 0);
    }
  }
}
