package dev.bellows.kernels.internal.mapping;

import dev.bellows.kernels.internal.shape.Mapping;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The JDK's functions, put together as Spark 3 has them. An ASCII row ignores the locale. */
final class Spark3 {
  private Spark3() {}

  static UnaryOperator<String> function(Mapping mapping) {
    return switch (mapping.kind()) {
      case LOWER -> text -> text.toLowerCase(localeOf(text));
      case UPPER -> text -> text.toUpperCase(localeOf(text));
      case INITCAP -> text -> titled(text.toLowerCase(localeOf(text)));
      case TRANSLATE -> translation(mapping.characters(), mapping.replacements());
    };
  }

  private static Locale localeOf(String text) {
    return text.chars().allMatch(each -> each < 0x80) ? Locale.ROOT : Locale.getDefault();
  }

  private static String titled(String text) {
    char[] units = text.toCharArray();
    for (int i = 0; i < units.length; i++) {
      if (i == 0 || units[i - 1] == ' ') {
        units[i] = Character.toTitleCase(units[i]);
      }
    }
    return new String(units);
  }

  /** A character's first replacement counts. It is deleted if that is missing, or is NUL. */
  private static UnaryOperator<String> translation(String characters, String replacements) {
    int[] keys = characters.codePoints().toArray();
    int[] values = replacements.codePoints().toArray();
    Map<Integer, String> dictionary = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      boolean deletes = i >= values.length || values[i] == 0;
      dictionary.putIfAbsent(keys[i], deletes ? "" : Character.toString(values[i]));
    }
    return text -> {
      StringBuilder result = new StringBuilder();
      text.codePoints()
          .forEach(each -> result.append(dictionary.getOrDefault(each, Character.toString(each))));
      return result.toString();
    };
  }
}
