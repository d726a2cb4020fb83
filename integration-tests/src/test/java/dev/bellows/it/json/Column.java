package dev.bellows.it.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.schema.FieldType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Makes a column of similar documents, with odd and broken ones among them. Workers learn from
 * earlier rows, so a fault is most likely on a row that is nearly like the last.
 */
final class Column {
  /** More than the gaps that a walker keeps, and than the keys that a finder does. */
  private static final int LONG = 2_000;

  private static final int BRANCHING_LEVELS = 5;
  private static final List<String> NEIGHBOURS =
      List.of("\"}]", "}", "]", "\"", "7", "e5,", ".5}", " ", "\\", ",1]", "ull}", "é", "\0");

  private final Dice dice;
  private final RandomScalar scalars;
  private final FieldType type;
  private final String colon;
  private final String comma;
  private final boolean hasRandomSpace;
  private final boolean isOrderly;
  private boolean hasOtherKeys = true;
  private boolean hasRootArrays;
  private int oddOneIn = 2;

  private boolean isOdd;
  private int newKeys = -1;

  Column(Dice dice, FieldType type) {
    this.dice = dice;
    this.type = type;
    scalars = new RandomScalar(dice);
    colon = dice.pick(":", ":", ": ", " : ");
    comma = dice.pick(",", ",", ", ", ",\r\n" + " ".repeat(dice.below(100)));
    hasRandomSpace = dice.oneIn(4);
    isOrderly = dice.oneIn(2);
  }

  /** Objects get only the keys of their type, and one row in so many is not plain. */
  Column forInference(int rarity) {
    hasOtherKeys = false;
    oddOneIn = rarity;
    return this;
  }

  /** Some rows become arrays of documents. */
  Column withRootArrays(boolean wanted) {
    hasRootArrays = wanted;
    return this;
  }

  /** Whether a sweep's column of this number is to be long. */
  static boolean isLong(int number) {
    return number % 100 == 0;
  }

  /**
   * @param isLong false for a few dozen. Otherwise the type must be a struct, and each object gets
   *     a key that no other has.
   */
  List<Row> rows(boolean isLong) {
    newKeys = isLong ? 0 : -1;
    List<Row> rows = new ArrayList<>();
    int bytes = 0;
    while (isLong ? newKeys < LONG : rows.size() < 80 && bytes < 60_000) {
      isOdd = false;
      byte[] plain = document();
      bytes += plain.length;
      rows.add(placed(plain, plain, true));
      if (dice.oneIn(oddOneIn)) {
        rows.add(placed(dice.mutated(plain), plain, false));
        int cut = dice.oneIn(3) ? plain.length - dice.between(1, 2) : dice.below(plain.length);
        rows.add(placed(Arrays.copyOf(plain, cut), plain, false));
        isOdd = true;
        rows.add(placed(document(), plain, false));
      }
    }
    return rows;
  }

  /** What follows the row is nothing, the rest of a document like it, or other likely bytes. */
  private Row placed(byte[] row, byte[] model, boolean isPlain) {
    int from = dice.oneIn(4) ? 0 : dice.below(40);
    int to = from + row.length;
    int rest = Math.max(0, model.length - row.length);
    byte[] array = new byte[dice.oneIn(4) ? to : to + rest + dice.below(70)];
    byte[] filler = dice.pick(NEIGHBOURS).getBytes(UTF_8);
    for (int at = 0; at < array.length; at++) {
      array[at] = filler[Math.floorMod(at - to, filler.length)];
    }
    if (array.length > to && !dice.oneIn(3)) {
      System.arraycopy(model, 0, array, from, model.length);
    }
    System.arraycopy(row, 0, array, from, row.length);
    return new Row(array, from, to, isPlain);
  }

  private byte[] document() {
    FieldType root = hasRootArrays && dice.oneIn(6) ? new FieldType.ArrayOf(type) : type;
    if (isOdd && dice.oneIn(10)) {
      root =
          root instanceof FieldType.ArrayOf array ? array.element() : new FieldType.ArrayOf(root);
    }
    return (space() + valueOf(root, root.equals(type) ? 0 : -1) + space()).getBytes(UTF_8);
  }

  private String valueOrNull(FieldType of, int depth) {
    if (isOdd && dice.oneIn(depth > BRANCHING_LEVELS ? 100 : 8)) {
      return dice.oneIn(4)
          ? dice.pick("null", "nullx")
          : dice.oneIn(5) ? anyValue(2) : scalars.odd();
    }
    return depth > 0 && depth <= BRANCHING_LEVELS && dice.oneIn(15) ? "null" : valueOf(of, depth);
  }

  private String valueOf(FieldType of, int depth) {
    if (of instanceof FieldType.Struct struct) {
      return object(struct, depth);
    } else if (of instanceof FieldType.ArrayOf array) {
      int count = depth > BRANCHING_LEVELS ? 1 : dice.below(depth > 2 ? 3 : 5);
      return joined("[", several(count, () -> valueOrNull(array.element(), depth + 1)), "]");
    } else if (of instanceof FieldType.MapOf map) {
      List<String> members = new ArrayList<>();
      for (String key : List.of("a", "b", "é\n").subList(0, dice.below(4))) {
        members.add(member(key, valueOrNull(map.value(), depth + 1)));
      }
      return joined("{", members, "}");
    } else if (of instanceof FieldType.Numeric number) {
      return isOdd && dice.oneIn(3) ? scalars.atTheEdgeOf(number) : scalars.of(number);
    } else if (of instanceof FieldType.Time time) {
      return scalars.of(time);
    }
    return dice.oneIn(5) ? anyValue(2) : scalars.string();
  }

  private String object(FieldType.Struct struct, int depth) {
    List<String> members = new ArrayList<>();
    boolean branches = depth <= BRANCHING_LEVELS;
    for (int field = 0; field < struct.names().size(); field++) {
      String name = struct.names().get(field);
      FieldType part = struct.parts().get(field);
      if (isOrderly || !branches || !dice.oneIn(8)) {
        String key = isOdd && dice.oneIn(12) ? name.toUpperCase(Locale.ROOT) : name;
        members.add(member(key, valueOrNull(part, depth + 1)));
      }
      if (isOdd && branches && dice.oneIn(12)) {
        members.add(member(name, dice.oneIn(3) ? "null" : valueOrNull(part, depth + 1)));
      }
    }
    if (hasOtherKeys && branches && (newKeys >= 0 || dice.oneIn(4))) {
      String key = newKeys >= 0 ? "new" + newKeys++ : "other";
      members.add(member(key, joined("{", List.of(member(key, anyValue(2))), "}")));
    }
    if (isOdd && dice.oneIn(300)) {
      members.add(member("k".repeat(dice.pick(List.of(9_998, 50_001))), "1"));
    }
    if (!isOrderly && members.size() > 1 && dice.oneIn(3)) {
      Collections.swap(members, 0, dice.below(members.size()));
    }
    return joined("{", members, "}");
  }

  private String anyValue(int levels) {
    return switch (levels == 0 ? -1 : dice.below(6)) {
      case 0 -> joined("[", several(dice.below(4), () -> anyValue(levels - 1)), "]");
      case 1 -> joined("{", List.of(member(dice.pick("a", "p", "\t"), anyValue(levels - 1))), "}");
      default -> scalars.any();
    };
  }

  /** A key with an escaped surrogate is not plain. */
  private String member(String key, String value) {
    boolean mayEscape = isOdd || key.codePoints().allMatch(Character::isBmpCodePoint);
    return scalars.quoted(key, mayEscape && dice.oneIn(25)) + space() + colon + space() + value;
  }

  private static List<String> several(int count, Supplier<String> item) {
    List<String> items = new ArrayList<>();
    while (items.size() < count) {
      items.add(item.get());
    }
    return items;
  }

  private String joined(String opener, List<String> items, String closer) {
    return opener + space() + String.join(space() + comma + space(), items) + space() + closer;
  }

  private String space() {
    return hasRandomSpace && dice.oneIn(3) ? dice.pick(" ", "  ", "\n", "\t", "\r") : "";
  }
}
