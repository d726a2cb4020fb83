package dev.bellows.kernels.internal.regex.backtrack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.simplify.Flattener;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A nested repeat fails in few steps on the direct program, interpreted or generated. */
class NestedRepeatsTest {
  private static final byte[] ROW = ("a".repeat(40) + ";").getBytes(UTF_8);

  @ParameterizedTest
  @ValueSource(
      strings = {"(a+)+b", "(a+)+ab", "(\\w+ ?)+!", "([a-z]\\w*\\.?)+@", "((\\w+,?)|[+/ ])*\\]"})
  void aRunIsNotSharedAmongIterations(String pattern) {
    assertFailsWithin(pattern, 2 * ROW.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(\\w+ ?)+s", "(\\w+|a+)+!", "(a|aa)+b", "((a+b?)+c?)+d"})
  void otherLoopsRememberWhereTheyFailed(String pattern) {
    assertFailsWithin(pattern, 40 * ROW.length);
  }

  private static void assertFailsWithin(String pattern, int steps) {
    Regex written = RegexParser.parse(pattern).product();
    Regex flat = written.withRoot(Flattener.flatten(written.root(), group -> false));
    for (boolean generated : List.of(false, true)) {
      Programs programs = new Programs(flat, List.of());
      if (generated) {
        Forced.generate(programs);
      }
      Backtracker backtracker = new Backtracker(programs, Allowance.UNLIMITED);
      backtracker.reset(ROW, 0, ROW.length, steps);
      assertThat(backtracker.matchAt(0)).isEqualTo(Backtracker.FAILED);
    }
  }
}
