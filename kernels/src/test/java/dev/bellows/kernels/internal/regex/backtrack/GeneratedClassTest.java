package dev.bellows.kernels.internal.regex.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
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

  private static Reference<Class<?>> classOfHotPattern() {
    Programs programs = new Programs(RegexParser.parse("a+b|c").product(), List.of());
    Forced.generate(programs);
    Class<?> type = programs.direct.routines[0].getClass();
    assertThat(type.isHidden()).isTrue();
    return new WeakReference<>(type);
  }
}
