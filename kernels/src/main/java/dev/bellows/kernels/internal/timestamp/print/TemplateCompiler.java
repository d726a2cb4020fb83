package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.analyzer.internal.datetime.Element;
import dev.bellows.analyzer.internal.datetime.Element.Fraction;
import dev.bellows.analyzer.internal.datetime.Element.Literal;
import dev.bellows.analyzer.internal.datetime.Element.Names;
import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import dev.bellows.analyzer.internal.datetime.Element.Offset;
import dev.bellows.analyzer.internal.datetime.Element.OptionalSection;
import dev.bellows.analyzer.internal.datetime.Element.ZoneText;
import dev.bellows.analyzer.internal.datetime.Field;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists every text that each part of a format can print. */
final class TemplateCompiler {
  private static final List<Slot> FRACTION_SLOTS =
      List.of(Slot.FRACTION_HIGH, Slot.FRACTION_MIDDLE, Slot.FRACTION_LOW);

  private final TemplateBuilder template = new TemplateBuilder();
  private final ZoneId zone;
  private final @Nullable ZoneStates zoneStates;

  private TemplateCompiler(List<Element> parts, ZoneId zone) {
    this.zone = zone;
    boolean hasName = parts.contains(ZoneText.SHORT_NAME) || parts.contains(ZoneText.FULL_NAME);
    boolean hasState = parts.stream().anyMatch(TemplateCompiler::dependsOnZoneState);
    zoneStates = hasState ? new ZoneStates(zone, hasName) : null;
  }

  static Template compile(List<Element> elements, ZoneId zone) {
    List<Element> parts = withoutSections(elements);
    TemplateCompiler compiler = new TemplateCompiler(parts, zone);
    parts.forEach(compiler::add);
    return compiler.template.build(compiler.zoneStates);
  }

  /** An instant in a zone has every field, so an optional section is always printed. */
  private static List<Element> withoutSections(List<Element> elements) {
    List<Element> parts = new ArrayList<>();
    for (Element element : elements) {
      parts.addAll(
          element instanceof OptionalSection section
              ? withoutSections(section.elements())
              : List.of(element));
    }
    return parts;
  }

  private static boolean dependsOnZoneState(Element part) {
    return part instanceof Offset || (part instanceof ZoneText text && text != ZoneText.ID);
  }

  private void add(Element part) {
    if (part instanceof Literal literal) {
      template.addLiteral(literal.text());
    } else if (part instanceof Numeral numeral) {
      addNumeral(numeral);
    } else if (part instanceof Names names) {
      // No row has a value below the first one.
      addField(names.field(), value -> names.names().get(Math.max(0, value - names.firstValue())));
    } else if (part instanceof Fraction fraction) {
      addFraction(fraction.maxDigits());
    } else if (part instanceof Offset offset) {
      addZoneState(formatter(offset));
    } else if (part instanceof ZoneText text && text != ZoneText.ID) {
      addZoneState(DateTimeFormatter.ofPattern(text.letters(), Locale.US));
    } else {
      template.addLiteral(zone.getId());
    }
  }

  private void addNumeral(Numeral numeral) {
    if (numeral.field() == Field.YEAR || numeral.field() == Field.YEAR_OF_ERA) {
      template.addYear(new YearText(numeral));
    } else {
      addField(numeral.field(), value -> padded(value, numeral.minDigits()));
    }
  }

  private void addField(Field field, IntFunction<String> text) {
    switch (field) {
      case ERA -> list(Slot.ERA, 1, text);
      case MONTH -> list(Slot.MONTH, 12, text);
      case DAY -> list(Slot.DAY, 31, text);
      case DAY_OF_YEAR -> list(Slot.DAY_OF_YEAR, 366, text);
      case DAY_OF_WEEK -> list(Slot.DAY_OF_WEEK, 7, text);
      case HOUR -> list(Slot.HOUR, 23, text);
      case CLOCK_HOUR -> list(Slot.HOUR, 23, hour -> text.apply(hour == 0 ? 24 : hour));
      case HALF_DAY_HOUR -> list(Slot.HOUR, 23, hour -> text.apply(hour % 12));
      case HALF_DAY_CLOCK_HOUR -> list(Slot.HOUR, 23, hour -> text.apply((hour + 11) % 12 + 1));
      case HALF_DAY -> list(Slot.HOUR, 23, hour -> text.apply(hour / 12));
      case MINUTE -> list(Slot.MINUTE, 59, text);
      case SECOND -> list(Slot.SECOND, 59, text);
      case YEAR, YEAR_OF_ERA, NANO, OFFSET ->
          throw new IllegalArgumentException(field + " has too many values for one list");
    }
  }

  /** Two digits at a time, and zeros beyond the microseconds. */
  private void addFraction(int digits) {
    int left = digits;
    for (int i = 0; i < FRACTION_SLOTS.size() && left > 0; i++) {
      int width = Math.min(2, left);
      list(FRACTION_SLOTS.get(i), 99, pair -> padded(pair, 2).substring(0, width));
      left -= width;
    }
    template.addLiteral("0".repeat(left));
  }

  private void addZoneState(DateTimeFormatter formatter) {
    template.addField(Slot.ZONE_STATE, Objects.requireNonNull(zoneStates).texts(formatter));
  }

  private void list(Slot slot, int lastValue, IntFunction<String> text) {
    template.addField(slot, IntStream.rangeClosed(0, lastValue).mapToObj(text).toList());
  }

  private static String padded(int value, int minDigits) {
    String digits = Integer.toString(value);
    return "0".repeat(Math.max(0, minDigits - digits.length())).concat(digits);
  }

  private static DateTimeFormatter formatter(Offset offset) {
    String colon = offset.colons() ? ":" : "";
    boolean alwaysMinutes = offset.minParts() == 2;
    String pattern =
        "+HH"
            + colon
            + (alwaysMinutes ? "MM" : "mm")
            + (offset.maxParts() == 3 ? colon + "ss" : "");
    String zeros = alwaysMinutes ? "+00" + colon + "00" : "+00";
    return new DateTimeFormatterBuilder()
        .appendOffset(pattern, offset.zulu() ? "Z" : zeros)
        .toFormatter(Locale.US);
  }
}
