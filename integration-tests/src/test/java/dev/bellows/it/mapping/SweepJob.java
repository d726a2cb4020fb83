package dev.bellows.it.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.Choices;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.shape.Mapping.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.internal.SQLConf;

/**
 * Runs each function's kernel beside Spark's expression. Its arguments are a seed, a scale, and
 * whether to take all code points.
 */
public final class SweepJob {
  static final List<String> LANGUAGES = List.of("en", "tr", "lt", "el", "az");

  private static final List<String> WITH_ALL_SCRIPTS = List.of("en", "tr");
  private static final int RANDOM_ROWS = 3_000;

  /** It deletes, repeats a key, and maps between characters of every length. */
  private static final Mapping TRANSLATE =
      new Mapping(Kind.TRANSLATE, "aaé日😀I\0Σж-𐐀.", "😀bx\0ñ 0語𐐨", false);

  private static final List<String> AROUND_SIGMA = characters("ΣΑάa .'1\n\u0301\u00ad𐐀");
  private static final List<List<String>> ALPHABETS =
      List.of(
          characters("azAZiIJ@[`{  .-'1\t\0"),
          characters("éÉßŉİıÌĮǆǅȺﬃ\u212a "),
          characters("приветЖЁ 日😀𐐀𐐨"),
          characters("ΣΣΑΟάςσΐᾳή .'"),
          characters("IiJĮ \u0307\u0301\u0323\u0345"));

  private SweepJob() {}

  public static void main(String[] args) {
    long seed = Long.parseLong(args[0]);
    int scale = Integer.parseInt(args[1]);
    int[] wide = Boolean.parseBoolean(args[2]) ? CodePointSweep.all() : CodePointSweep.ofScripts();
    for (String language : LANGUAGES) {
      Locale.setDefault(Locale.forLanguageTag(language));
      int[] codePoints = WITH_ALL_SCRIPTS.contains(language) ? wide : CodePointSweep.ofLocales();
      mappings().parallelStream().forEach(each -> sweep(new Call(each), codePoints, seed, scale));
    }
  }

  private static List<Mapping> mappings() {
    List<Mapping> mappings = new ArrayList<>();
    for (Kind kind : List.of(Kind.INITCAP, Kind.LOWER, Kind.UPPER)) {
      if (SQLConf.get().isModifiable(Call.ICU)) {
        mappings.add(new Mapping(kind, "", "", true));
      }
      mappings.add(new Mapping(kind, "", "", false));
    }
    mappings.add(TRANSLATE);
    return mappings;
  }

  private static void sweep(Call call, int[] codePoints, long seed, int scale) {
    CodePointSweep.run(call, codePoints, scale > 1);
    // Where marks are declined, so are the unassigned code points, which are three in four.
    call.report("code points", codePoints.length / 4);

    aroundSigma(call, "", 4);
    call.report("sigmas", call.makesGreekCapitals() ? 0 : 2_000);

    Choices dice = new Choices(seed) {};
    for (int i = 0; i < RANDOM_ROWS * scale; i++) {
      call.check(randomRow(dice));
    }
    call.report("random rows", RANDOM_ROWS * scale / 3);
  }

  /** Every row with a capital sigma that has up to so many more characters. */
  private static void aroundSigma(Call call, String start, int more) {
    if (start.contains("Σ")) {
      call.check(start);
    }
    if (more > 0) {
      AROUND_SIGMA.forEach(next -> aroundSigma(call, start + next, more - 1));
    }
  }

  private static byte[] randomRow(Choices dice) {
    StringBuilder text = new StringBuilder("x".repeat(dice.below(2)));
    for (int parts = 1 + dice.below(3); parts > 0; parts--) {
      List<String> alphabet = dice.pick(ALPHABETS);
      for (int left = 1 + dice.below(dice.oneIn(8) ? 60 : 8); left > 0; left--) {
        text.append(dice.pick(alphabet));
      }
    }
    byte[] row = text.toString().getBytes(UTF_8);
    if (dice.oneIn(10)) {
      row[dice.below(row.length)] = (byte) dice.below(256);
    }
    return row;
  }

  private static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }
}
