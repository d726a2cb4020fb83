package dev.bellows.it.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Sends code points through a call, each alone and between others. In a context, {@code #} stands
 * for the code point.
 */
final class CodePointSweep {
  private static final int PER_ROW = 32;

  /** For all code points, many to a row: beside letters and spaces, and in a row without ASCII. */
  private static final List<String[]> PACKED = contexts("I# #i", "#");

  /** For those that may have a case or change a neighbour's. A row has one, so it has its ends. */
  private static final List<String[]> SINGLE =
      contexts(
          "a#",
          "#A",
          " #",
          "ж#Ж",
          "I#i#I é",
          "#\u0307",
          "#\u0301",
          "I#\u0307",
          "i#\u0307",
          "I#\u0301",
          "ά#ι",
          "#Σ",
          "#Σα",
          "#ΑΣ",
          "ΑΣ#",
          "ΑΣ#α",
          "ΑΣ.#",
          "ΑΣ #");

  private CodePointSweep() {}

  static int[] all() {
    return IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
        .filter(each -> Character.getType(each) != Character.SURROGATE)
        .toArray();
  }

  /** The two planes with all letters that have a case, and both ends of each other plane. */
  static int[] ofScripts() {
    return IntStream.of(all())
        .filter(each -> each < 0x20000 || (each & 0xFFFF) < 0x200 || (each & 0xFFFF) >= 0xFF00)
        .toArray();
  }

  /** Latin, Greek, their marks, and the letterlike signs: all for which a locale has rules. */
  static int[] ofLocales() {
    return IntStream.concat(IntStream.range(0, 0x600), IntStream.range(0x1D00, 0x2200)).toArray();
  }

  /**
   * @param thorough whether the code points without a case also get every context
   */
  static void run(Call call, int[] codePoints, boolean thorough) {
    List<String> pack = new ArrayList<>();
    for (int codePoint : codePoints) {
      String character = Character.toString(codePoint);
      byte[] alone = character.getBytes(UTF_8);
      UTF8String answer = call.check(alone);
      // ICU has letters that this JVM does not know.
      boolean changes = answer != null && !answer.equals(UTF8String.fromBytes(alone));
      if (thorough || changes || mayMatter(codePoint)) {
        SINGLE.forEach(context -> call.check(String.join(character, context)));
      }
      if (answer == null) {
        // It would have the whole row declined.
        PACKED.forEach(context -> call.check(String.join(character, context)));
      } else {
        pack.add(character);
      }
      if (pack.size() == PER_ROW) {
        flush(call, pack);
      }
    }
    flush(call, pack);
  }

  /** Leaves out the large classes that have no case, but for a sample of each. */
  private static boolean mayMatter(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.UNASSIGNED,
          Character.PRIVATE_USE,
          Character.OTHER_LETTER,
          Character.OTHER_SYMBOL ->
          codePoint < 0x800 || codePoint % 1021 == 0;
      default -> true;
    };
  }

  private static void flush(Call call, List<String> pack) {
    for (String[] context : PACKED) {
      StringBuilder row = new StringBuilder();
      pack.forEach(character -> row.append(String.join(character, context)));
      if (call.compare(row.toString().getBytes(UTF_8)) == null) {
        pack.forEach(character -> call.check(String.join(character, context)));
      }
    }
    pack.clear();
  }

  private static List<String[]> contexts(String... contexts) {
    return List.of(contexts).stream().map(context -> context.split("#", -1)).toList();
  }
}
