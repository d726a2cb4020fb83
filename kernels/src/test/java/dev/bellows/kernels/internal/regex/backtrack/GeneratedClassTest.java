package dev.bellows.kernels.internal.regex.backtrack;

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
    Finder finder =
        new BacktrackingFinder(
            programs,
            PrefilterChooser.forBacktracker(programs.regex, Simd.WORDS),
            null,
            Allowance.UNLIMITED);
    byte[] row = {'x', 'y'};
    for (int i = 0; i < Program.RUNS_UNTIL_HOT_IF_LONG; i++) {
      finder.first(row, 0, row.length);
    }

    assertThat(programs.isGenerated()).isTrue();
    assertThat(programs.direct.routines).hasAtLeastOneElementOfType(Interpreter.class);
    assertThat(finder.first(row, 0, row.length)).isEqualTo(Finder.FOUND);
  }

  @Test
  void eachPartOfALongPatternFitsInAMethod() {
    String pattern = "(?:\\b[a-f]{1,4}:|[^,]+,.*?;){40}";
    Programs programs = new Programs(RegexParser.parse(pattern).product(), List.of());
    Forced.generate(programs);

    assertThat(programs.direct.routines).noneMatch(Interpreter.class::isInstance);
  }

  private static Reference<Class<?>> classOfHotPattern() {
    Programs programs = new Programs(RegexParser.parse("a+b|c").product(), List.of());
    Forced.generate(programs);
    Class<?> type = programs.direct.routines[0].getClass();
    assertThat(type.isHidden()).isTrue();
    return new WeakReference<>(type);
  }
}
