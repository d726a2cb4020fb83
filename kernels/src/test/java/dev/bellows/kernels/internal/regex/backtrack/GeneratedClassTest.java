package dev.bellows.kernels.internal.regex.backtrack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.meta.PrefilterChooser;
import dev.bellows.kernels.internal.regex.search.BacktrackingFinder;
import dev.bellows.kernels.internal.regex.search.Finder;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratedClassTest {
  @Test
  void aHotPatternsClassIsUnloadedWithItsKernel() {
    Reference<Class<?>> generated = classOfHotPattern();
    for (int round = 0; round < 10 && !generated.refersTo(null); round++) {
      System.gc();
    }

    assertThat(generated.get()).isNull();
  }

  @Test
  void onlyThePartsOfALongPatternThatRowsReachAreGenerated() {
    String pattern = "^(?:a(?:b\\d|c){100}|x)y";
    Programs programs = new Programs(RegexParser.parse(pattern).product(), List.of());
    Finder finder = finderOf(programs);
    byte[] row = {'x', 'y'};
    for (int i = 0; i < Program.RUNS_UNTIL_HOT_IF_LONG; i++) {
      finder.first(row, 0, row.length);
    }

    assertThat(programs.isGenerated()).isTrue();
    assertThat(programs.direct.routines).hasAtLeastOneElementOfType(Interpreter.class);
    assertThat(finder.first(row, 0, row.length)).isEqualTo(Finder.FOUND);
  }

  @ParameterizedTest
  @CsvSource({"2, false", "200, true"})
  void longMatchesMakeAPatternHotSooner(int length, boolean isGenerated) {
    Programs programs = new Programs(RegexParser.parse("^a[^,]*").product(), List.of());
    Finder finder = finderOf(programs);
    byte[] row = "a".repeat(length).getBytes(UTF_8);
    for (int i = 0; i < Program.RUNS_UNTIL_HOT / 10; i++) {
      assertThat(finder.first(row, 0, row.length)).isEqualTo(Finder.FOUND);
    }

    assertThat(programs.isGenerated()).isEqualTo(isGenerated);
  }

  @Test
  void eachPartOfALongPatternFitsInAMethod() {
    String pattern = "(?:\\b[a-f]{1,4}:|[^,]+,.*?;){40}";
    Programs programs = new Programs(RegexParser.parse(pattern).product(), List.of());
    Forced.generate(programs);

    assertThat(programs.direct.routines).noneMatch(Interpreter.class::isInstance);
  }

  private static Finder finderOf(Programs programs) {
    return new BacktrackingFinder(
        programs,
        PrefilterChooser.forBacktracker(programs.regex, Simd.WORDS),
        null,
        Allowance.UNLIMITED);
  }

  private static Reference<Class<?>> classOfHotPattern() {
    Programs programs = new Programs(RegexParser.parse("a+b|c").product(), List.of());
    Forced.generate(programs);
    Class<?> type = programs.direct.routines[0].getClass();
    assertThat(type.isHidden()).isTrue();
    return new WeakReference<>(type);
  }
}
