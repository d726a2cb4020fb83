package dev.bellows.kernels.internal.timestamp.reader;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Element;
import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Judges what a reader parses. It differs from SQL's functions in three ways: a TIMESTAMP_NTZ may
 * name no zone, a DATE is the one in the text whatever its zone, and a format has a locale.
 */
public final class ReaderKernels {
  private static final Refusal OTHER_LOCALE =
      new Refusal(
          ReasonCode.FORMAT_LOCALE_DATA,
          "Kernels know the names of months, half days and zones in en-US only; drop the option locale if the text is English.");
  private static final Refusal ZONE_IN_LOCAL_FORMAT =
      new Refusal(
          ReasonCode.FORMAT_RARE_LETTER,
          "Spark's readers reject a TIMESTAMP_NTZ that has a zone; remove the zone from the format.");

  private ReaderKernels() {}

  /**
   * A field of a reader.
   *
   * @param format null where the reader follows the grammar of the cast
   */
  public static Verdict<Blueprint<TimestampParser>> of(
      Target target, @Nullable String format, ZoneId zone, Locale locale) {
    return format == null ? withoutFormat(target, zone) : withFormat(format, target, zone, locale);
  }

  private static Verdict<Blueprint<TimestampParser>> withoutFormat(Target target, ZoneId zone) {
    Verdict<Blueprint<TimestampParser>> cast = TimestampKernels.cast(target, zone);
    return target == Target.TIMESTAMP_NTZ ? wrap(cast, ZonelessCast::new) : cast;
  }

  private static Verdict<Blueprint<TimestampParser>> withFormat(
      String format, Target target, ZoneId zone, Locale locale) {
    List<Element> elements = FormatOracle.judge(format).product();
    if (elements != null) {
      boolean zoneNames = holds(elements, Element.ZoneText.class);
      if (!locale.equals(Locale.US) && (zoneNames || holds(elements, Element.Names.class))) {
        return Verdict.unsupported(OTHER_LOCALE);
      }
      if (target == Target.TIMESTAMP_NTZ && (zoneNames || holds(elements, Element.Offset.class))) {
        return Verdict.unsupported(ZONE_IN_LOCAL_FORMAT);
      }
    }
    return target == Target.DATE
        ? wrap(TimestampKernels.format(format, Target.TIMESTAMP_NTZ, zone), WrittenDate::new)
        : TimestampKernels.format(format, target, zone);
  }

  private static boolean holds(List<Element> elements, Class<? extends Element> kind) {
    return elements.stream()
        .anyMatch(
            element ->
                element instanceof Element.OptionalSection section
                    ? holds(section.elements(), kind)
                    : kind.isInstance(element));
  }

  private static Verdict<Blueprint<TimestampParser>> wrap(
      Verdict<Blueprint<TimestampParser>> inner, UnaryOperator<TimestampParser> outer) {
    return inner.map(blueprint -> blueprint.wrapping((parser, scratch) -> outer.apply(parser)));
  }
}
