package dev.bellows.it.json;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes the types that a column's documents follow, and the options to read their times with. */
final class RandomSchema {
  private static final List<String> NAMES = List.of("a", "b", "c", "id", "A", "Id", "user_name");
  private static final List<String> ODD_NAMES =
      List.of(
          "",
          " a",
          "a ",
          "a b",
          "a.b",
          "a?",
          "*",
          "*a",
          "a'",
          "a]",
          "a[0]",
          "0",
          "$",
          "a\"b",
          "a\\",
          "a/b",
          "\n",
          "\0a",
          "a\0",
          "é",
          "É",
          "ключ",
          "年",
          "😀",
          "\ufffd",
          "\u00a0a",
          "k".repeat(13),
          "k".repeat(21),
          "k".repeat(92),
          "k".repeat(300));

  final ZoneId zone;
  final Map<String, String> options = new HashMap<>();
  private final Dice dice;

  RandomSchema(Dice dice) {
    this.dice = dice;
    zone = ZoneId.of(dice.pick("UTC", "America/Los_Angeles", "+05:30", "Europe/Berlin"));
    if (dice.oneIn(2)) {
      options.put(
          "timestampFormat", dice.pick("yyyy-MM-dd HH:mm:ss", "dd/MM/yyyy'T'HH:mm:ss.SSSXXX"));
    }
    if (dice.oneIn(2)) {
      options.put("timestampNTZFormat", dice.pick("yyyy-MM-dd HH:mm:ss", "dd/MM/yyyy HH:mm"));
    }
    if (dice.oneIn(2)) {
      options.put("dateFormat", dice.pick("yyyy/MM/dd", "d MMM yyyy"));
    }
  }

  static String name(Dice dice) {
    return dice.pick(dice.oneIn(4) ? ODD_NAMES : NAMES);
  }

  /** A struct, or less often an array or a map. */
  FieldType root() {
    return switch (dice.below(8)) {
      case 0, 1 -> new FieldType.ArrayOf(type(3));
      case 2 -> new FieldType.MapOf(type(2));
      default -> struct();
    };
  }

  FieldType.Struct struct() {
    return dice.oneIn(25)
        ? new FieldType.Struct(List.of("a", "b"), List.of(chain(), scalar()))
        : struct(3);
  }

  FieldType.Time time(Target target) {
    String option =
        switch (target) {
          case TIMESTAMP -> "timestampFormat";
          case TIMESTAMP_NTZ -> "timestampNTZFormat";
          case DATE -> "dateFormat";
        };
    return new FieldType.Time(target, options.get(option), zone, Locale.US);
  }

  /** A walk keeps 62 levels in its stack, so the depths near its multiples matter most. */
  private FieldType chain() {
    FieldType type = scalar();
    for (int levels = dice.pick(List.of(56, 56, 120, 300)) + dice.below(10); levels > 0; levels--) {
      type =
          dice.oneIn(2)
              ? new FieldType.ArrayOf(type)
              : new FieldType.Struct(List.of("a", "b"), List.of(type, new FieldType.Text()));
    }
    return type;
  }

  private FieldType.Struct struct(int levels) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> names = new ArrayList<>();
    for (int tries = dice.between(1, 2 + 2 * levels); tries > 0; tries--) {
      String name = name(dice);
      if (seen.add(name)) {
        names.add(name);
      }
    }
    return new FieldType.Struct(names, names.stream().map(name -> type(levels - 1)).toList());
  }

  private FieldType type(int levels) {
    return switch (levels <= 0 ? -1 : dice.below(12)) {
      case 0, 1 -> struct(levels);
      case 2, 3 -> new FieldType.ArrayOf(type(levels - 1));
      case 4 -> new FieldType.ArrayOf(new FieldType.ArrayOf(type(levels - 1)));
      case 5 -> new FieldType.ArrayOf(struct(levels));
      case 6 -> dice.oneIn(2) ? new FieldType.MapOf(type(levels - 1)) : scalar();
      default -> scalar();
    };
  }

  private FieldType scalar() {
    int precision = dice.between(1, 38);
    return switch (dice.below(10)) {
      case 0, 1, 2 -> new FieldType.Text();
      case 3 -> time(dice.pick(List.of(Target.values())));
      case 4 -> new FieldType.Numeric(NumberType.DECIMAL, precision, dice.below(precision + 1));
      default -> {
        NumberType type = dice.pick(List.of(NumberType.values()));
        yield new FieldType.Numeric(type == NumberType.DECIMAL ? NumberType.DOUBLE : type, 0, 0);
      }
    };
  }
}
