package dev.bellows.benchmarks.internal.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.benchmarks.internal.tables.QueryTables;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Run;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Work;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueriesTest {
  private final Results results = new Results();

  @Test
  void aNameChoosesAGroupOrAQueryAndTheOrderStays() {
    assertThat(Workload.choose(Query.all(), List.of("zulu", "dictionary", "bots")))
        .extracting(Query::name)
        .containsExactly("bots", "mobile", "zulu");
    assertThat(Workload.choose(Query.all(), List.of())).isEqualTo(Query.all());
  }

  @Test
  void everyQueryHasANameOfItsOwnAndATable() {
    assertThat(Query.all()).extracting(Query::name).doesNotHaveDuplicates();
    for (Query query : Query.all()) {
      assertThat(QueryTables.ALL).anyMatch(table -> table.name().equals(query.table()));
      assertThat(query.expression()).contains(query.column());
    }
  }

  @Test
  void theTablesGiveMeansByGroupAndFiguresPerRow() {
    Query either = new Query("rlike", "either", "t", "s", "s rlike 'a|b'");
    Query date = new Query("cast", "date", "t", "s", "date(s)");
    add(Side.FLOOR, either.floor(), 1, 1, 4_000);
    add(Side.FLOOR, date.floor(), 1, 1, 4_000);
    add(Side.STOCK, either.work(), 90, 32, 504_000);
    add(Side.BELLOWS, either.work(), 10, 4, 6_000);
    add(Side.COMET, either.work(), 10, 16, 0);
    add(Side.STOCK, date.work(), 10, 8, 104_000);
    add(Side.BELLOWS, date.work(), 10, 4, 3_900);
    results.add(Side.COMET, new Run.Failed("date", "an error"));

    assertThat(new QueryReport(List.of(either, date), 1000, results).render())
        .isEqualTo(
            """
            Speed-ups over stock Spark, in geometric mean:

            | Queries | Bellows | Bellows, first run | Comet | Scan alone |
            |---|--:|--:|--:|--:|
            | `rlike` on log lines | 8.0x | 9.0x | 2.0x | 32.0x |
            | Casts | 2.0x | 1.0x | - | 8.0x |
            | All 2 | 4.0x | 3.0x | 2.0x | 16.0x |

            Bellows' speed-up, in geometric mean: over Comet 4.0x on the 1 that it runs.

            Nanoseconds per row, and heap bytes per row beyond the scan's:

            | Expression | Scan | Stock | Bellows | Comet | Stock, bytes | Bellows, bytes | Warm | First run |
            |---|--:|--:|--:|--:|--:|--:|--:|--:|
            | `s rlike 'a\\|b'` | 1,000 | 32,000 | 4,000 | 16,000 | 500 | 2 | 8.0x | 9.0x |
            | `date(s)` | 1,000 | 8,000 | 4,000 | fails | 100 | 0 | 2.0x | 1.0x |
            """);
  }

  private void add(Side side, Work work, long wallNanos, long taskMillis, long bytes) {
    results.add(side, new Run.Answered(work.name(), true, wallNanos, taskMillis, bytes, "[1]"));
  }
}
