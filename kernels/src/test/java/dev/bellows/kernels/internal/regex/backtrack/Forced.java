package dev.bellows.kernels.internal.regex.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.List;

/** Takes a backtracker at once to the programs that it otherwise reaches only in time. */
public final class Forced {
  private Forced() {}

  /** Makes the pattern hot. */
  public static void generate(Programs programs) {
    programs.direct.generateAll();
    assertThat(programs.isGenerated() || programs.size() > 100).isTrue();
  }

  /**
   * Compiles a pattern as if it were long: in routines of a few instructions, of which every third
   * is generated, so that interpreted and generated code call each other.
   */
  public static Programs inParts(Regex regex, List<Integer> groups) {
    Programs programs = new Programs(regex, groups, new Partition(3));
    for (int index = programs.size() % 3; index < programs.direct.routines.length; index += 3) {
      programs.direct.generate(index);
    }
    return programs;
  }
}
