package dev.bellows.kernels.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes strings of given parts. */
public final class Strings {
  private Strings() {}

  /** Every string of these characters up to a length, from the empty one on. */
  public static List<String> every(String alphabet, int longest) {
    List<String> all = new ArrayList<>(List.of(""));
    for (int i = 0; all.get(i).length() < longest; i++) {
      for (int letter = 0; letter < alphabet.length(); letter++) {
        all.add(all.get(i) + alphabet.charAt(letter));
      }
    }
    return all;
  }

  /** A string of up to this many parts. */
  public static String random(Random random, List<String> parts, int most) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(most + 1); left > 0; left--) {
      text.append(parts.get(random.nextInt(parts.size())));
    }
    return text.toString();
  }
}
