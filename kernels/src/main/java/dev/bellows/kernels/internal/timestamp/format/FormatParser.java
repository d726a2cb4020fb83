package dev.bellows.kernels.internal.timestamp.format;

import static dev.bellows.kernels.internal.timestamp.Gregorian.MICROS_PER_SECOND;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.NANO;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.OFFSET;

import dev.bellows.analyzer.internal.datetime.Element;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses a row by a format. The first valid row of each shape is read step by step, and leaves a
 * {@link Layout} by which later rows of that shape are read at once.
 */
final class FormatParser extends TimestampParser {
  private final Step[] steps;
  private final LayoutIndex layouts;
  private final ZoneTable sessionZone;
  private final boolean zoned;
  private final Fields fields = new Fields();

  /** Compiles a format once for all workers. One that is not {@code zoned} drops a row's zone. */
  static Supplier<TimestampParser> workers(
      List<Element> format, ZoneTable sessionZone, boolean zoned) {
    Step[] steps = Step.compile(format);
    LayoutIndex layouts = new LayoutIndex();
    return () -> new FormatParser(steps, layouts, sessionZone, zoned);
  }

  private FormatParser(Step[] steps, LayoutIndex layouts, ZoneTable sessionZone, boolean zoned) {
    this.steps = steps;
    this.layouts = layouts;
    this.sessionZone = sessionZone;
    this.zoned = zoned;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    Layout layout = layouts.find(bytes, from, to);
    long second = layout == null ? Layout.UNREAD : layout.second(bytes, from);
    if (layout == null || second == Layout.UNREAD) {
      return bySteps(bytes, from, to);
    }
    return answer(second * MICROS_PER_SECOND + layout.micros(bytes, from, to));
  }

  private int bySteps(byte[] bytes, int from, int to) {
    fields.clear();
    int end = Step.readAll(steps, bytes, from, to, fields);
    if (end != to) {
      return end == Step.UNSURE ? DECLINED : MALFORMED;
    }
    long wallSecond = FieldResolver.wallSecond(fields);
    if (wallSecond <= FieldResolver.UNSURE) {
      return wallSecond == FieldResolver.INVALID ? MALFORMED : DECLINED;
    }
    long offset = fields.get(OFFSET, 0);
    if (Math.abs(offset) > Gregorian.MAX_OFFSET) {
      return DECLINED; // Whether Spark notices depends on the other fields.
    }
    ZoneTable zone = zone();
    if (layouts.hasRoomFor(from, to) && Layout.canDescribe(fields)) {
      layouts.add(bytes, from, to, new Layout(bytes, from, fields, zone));
    }
    long second = wallSecond - (zone == null ? offset : zone.offsetAt(wallSecond));
    return answer(second * MICROS_PER_SECOND + fields.get(NANO, 0) / 1000);
  }

  /** The zone that applies, or null for the row's offset. A row's zone wins over its offset. */
  private @Nullable ZoneTable zone() {
    if (!zoned) {
      return sessionZone;
    }
    return fields.zone() != null || fields.has(1 << OFFSET) ? fields.zone() : sessionZone;
  }
}
