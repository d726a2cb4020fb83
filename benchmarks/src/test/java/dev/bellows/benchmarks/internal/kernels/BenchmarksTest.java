package dev.bellows.benchmarks.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BenchmarksTest {
  private static final Rows LINES = MadeUpRows.of(200, MadeUpRows::logLine);

  @ParameterizedTest
  @EnumSource(Suite.class)
  void everyEngineIsTimedOnTheSameAnswers(Suite suite) {
    for (Workload workload : suite.workloads(Suite.PATTERNS, LINES)) {
      long expected = Engine.SPARK.prepare(workload).checksum();
      assertThat(Engine.ROW.prepare(workload)).as(workload.name()).isNotNull();
      for (Engine engine : Engine.values()) {
        try (Pass pass = engine.prepare(workload)) {
          if (pass != null) {
            assertThat(pass.checksum()).as("%s on %s", engine, workload.name()).isEqualTo(expected);
          }
        }
      }
    }
  }

  @Test
  void aTableShowsGapsAndOtherAnswers() {
    Suite suite = Suite.RLIKE_ON_LOGS;
    List<Cell> cells =
        List.of(
            new Cell(suite, 0, Engine.SPARK, 1600, 300, 7),
            new Cell(suite, 0, Engine.ROW, 8, 0.01, 7),
            new Cell(suite, 0, Engine.JONI, 80, 120, 6),
            new Cell(suite, 1, Engine.SPARK, 20, 300, 1),
            new Cell(suite, 1, Engine.ROW, 40, 0, 1));

    assertThat(new KernelReport(suite.workloads(List.of("a|b", "c"), LINES), cells).render())
        .isEqualTo(
            """
            | ns (bytes) per row | Spark | Row | Joni |
            |---|--:|--:|--:|
            | `a\\|b` | 1,600 (300) | 8.0 (0) | 80 (120) differs |
            | `c` | 20 (300) | 40 (0) | - |

            Speed-ups, in geometric mean: Row over Spark 10.0x; Row over each line's fastest peer 10.0x.
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "--pattern (, Unclosed group",
    "--rows no-such-file, cannot read no-such-file",
    "--millis 0, positive number",
    "--millis, needs a value",
    "rlik, unknown table or option rlik"
  })
  void namesABadArgument(String arguments, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Plan.of(List.of(arguments.split(" "))))
        .withMessageContaining(message);
  }
}
