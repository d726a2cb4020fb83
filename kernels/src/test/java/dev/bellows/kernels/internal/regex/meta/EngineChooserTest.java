package dev.bellows.kernels.internal.regex.meta;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.meta.Strategy.BatchMode;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByDfa;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineChooserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          cat|dog    ; dfa         ; Only a yes or no is needed
          (a)[bc]{9} ; dfa         ; Only a yes or no is needed
          a(?=b)     ; backtracker ; A look-ahead needs the backtracker.
          (?<!a)b    ; backtracker ; A look-behind needs the backtracker.
          (?>a|ab)c  ; backtracker ; An atomic group
          a*+b       ; backtracker ; a possessive count
          a\\R+b     ; backtracker ; a repeated \\R
          \\B        ; backtracker ; half of a supplementary character
          a.{2000}b  ; backtracker ; counts are too large
          """)
  void aBooleanGetsTheDfaUnlessSomethingRulesItOut(String pattern, String engine, String why) {
    assertChoice(new RLikeSpec(pattern, 0).compile(Simd.WORDS).product(), engine, why);
  }

  @Test
  void classesThatOverlapInTooManyWaysRuleTheDfaOut() {
    StringBuilder pattern = new StringBuilder();
    for (int i = 1; i <= 2100; i++) {
      pattern.append("[a-\\x{%x}]".formatted(0x100 + i));
    }

    assertChoice(
        new RLikeSpec(pattern.toString(), 0).compile(Simd.WORDS).product(),
        "backtracker",
        "overlap");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\s+      ; 0 ; class runs  ; one class
          (\\d+)    ; 1 ; class runs  ; one class
          \\p{L}+   ; 0 ; class runs  ; one class
          [а-я]{3,} ; 0 ; class runs  ; one class
          [«»]      ; 0 ; backtracker ; where a match starts and ends
          \\d{4}    ; 0 ; backtracker ; where a match starts and ends
          .{10}     ; 0 ; backtracker ; where a match starts and ends
          (\\d+) ms ; 0 ; backtracker ; where a match starts and ends
          (\\d+) ms ; 1 ; backtracker ; Capturing a group
          """)
  void spansComeFromClassRunsOrTheBacktracker(
      String pattern, int group, String engine, String why) {
    assertChoice(new ExtractSpec(pattern, group, 0).compile(Simd.WORDS).product(), engine, why);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          timed out     ; byte pair (words)    ; true  ; SWEEP
          cat|dog|bird  ; byte buckets (words) ; true  ; SWEEP
          ^\\d+         ; none                 ; true  ; ROW_BY_ROW
          ^\\d+.*WARN   ; byte pair (words)    ; true  ; ROW_BY_ROW
          \\.(png|gif)$ ; row end              ; true  ; ROW_BY_ROW
          \\w\\w        ; none                 ; false ; INTERLEAVED
          """)
  void thePrefilterDecidesHowADfaTakesRows(
      String pattern, String prefilter, boolean triesGeneratedCode, BatchMode batchMode) {
    ByDfa strategy =
        (ByDfa) EngineChooser.forBoolean(RegexParser.parse(pattern).product(), Simd.WORDS);

    assertThat(strategy)
        .extracting(ByDfa::prefilterName, ByDfa::triesGeneratedCode, ByDfa::batchMode)
        .containsExactly(prefilter, triesGeneratedCode, batchMode);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\b(\\w+) \\1        ; word starts
          \\b\\p{L}{11,}       ; word starts
          \\b\\S+              ; none
          \\b\\w*              ; none
          \\b\\w+@example      ; byte pair (vector)
          (?<=id=)\\w+         ; byte pair (vector)
          (?<!id=)\\w+         ; none
          (?<=id=a{300})\\w+   ; none
          (?m)^\\s+|\\s+$      ; line end (words)
          (?md)\\s+$           ; line end (words)
          (?m)^\\s+|\\w+       ; none
          \\p{Punct}\\p{Punct} ; byte buckets (words)
          """)
  void theBacktrackerStartsOnlyWhereAMatchCan(String pattern, String prefilter) {
    assertThat(new InstrSpec(pattern, 0).compile(Simd.VECTOR).product().prefilter())
        .isEqualTo(prefilter);
  }

  @Test
  void theBacktrackerDoesNotScanPastAnAnchor() {
    assertThat(new InstrSpec("^\\d+.*WARN", 0).compile(Simd.WORDS).product().prefilter())
        .isEqualTo("none");
  }

  private static void assertChoice(Kernel<?> kernel, String engine, String why) {
    assertThat(kernel.engine()).isEqualTo(engine);
    assertThat(kernel.why()).contains(why).endsWith(".");
  }
}
