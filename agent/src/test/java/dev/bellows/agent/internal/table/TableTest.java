package dev.bellows.agent.internal.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.runtime.counts.Ledger;
import dev.bellows.agent.internal.runtime.counts.Line;
import dev.bellows.jfr.internal.totals.Totals;
import java.util.List;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final String ME = "me";
  private static final String TEXT = "s RLIKE 'a+'";

  private final Ledger ledger = new Ledger(Events.NONE, 500_000);

  @Test
  void aGuardsLineAndItsCountsAreOne() {
    count(ME, TEXT, 0, 0);
    assertThat(rows())
        .containsExactly(
            "[s RLIKE 'a+',kernel,null,0,null,null,0,1,2,No JVM with the agent has met a row of it.]");

    count(ME, TEXT, 90, 10);
    count(ME, TEXT, 5, 0);
    assertThat(rows()).containsExactly("[s RLIKE 'a+',kernel,105,95,null,null,0,1,2,null]");
  }

  @Test
  void anExpressionWithoutKernelRowsSaysWhy() {
    count(ME, TEXT, 0, 10);
    assertThat(rows()).singleElement().asString().contains(",Spark,", "too few");

    ledger.add(new Line(ME, Line.KERNEL, TEXT, "It declined."), Totals.NONE);
    assertThat(rows()).singleElement().asString().contains(",Spark,10,").endsWith("It declined.]");
  }

  @Test
  void aFullTableForgetsOldLinesAndNoRows() {
    for (int i = 0; i < 1000; i++) {
      count(ME, TEXT + i, 3, 1);
    }
    Ledger onDriver = new Ledger(Events.NONE, 250_000);
    ledger.takeTable().forEach(onDriver::add);

    List<Row> rows = new Table(onDriver.readTable(), ME::equals).rows("", 1, 2);
    assertThat(rows).hasSizeLessThan(20).map(row -> row.get(0)).contains("(others)", TEXT + 999);
    assertThat(rows.stream().mapToLong(row -> row.getLong(2)).sum()).isEqualTo(4000);
    assertThat(ledger.readTable()).isEmpty();
  }

  @Test
  void usersTextIsShortenedAndStaysOnOneLine() {
    ledger.add(
        new Line(ME, Line.SPARK, "f('a\n" + "x".repeat(500) + "z', 7)", "A reason."), Totals.NONE);

    assertThat(new Table(ledger.readTable(), ME::equals).rows("", 1, 2).get(0).getString(0))
        .startsWith("f('a\\n")
        .endsWith("z', 7)")
        .hasSize(100);
  }

  @Test
  void aSessionSeesItsOwnLinesAndTheSumOfTheRest() {
    count(ME, TEXT, 5, 0);
    count("other", TEXT, 20, 0);
    count("third", "theirs RLIKE 'a+'", 30, 1);
    ledger.add(new Line("other", Line.SPARK, "refused", "A reason."), Totals.NONE);

    assertThat(new Table(ledger.readTable(), ME::equals).rows("", 1, 2))
        .extracting(row -> row.get(0), row -> row.get(2))
        .containsExactly(tuple("(other sessions)", 51L), tuple(TEXT, 5L));
    assertThat(new Table(ledger.readTable(), session -> true).rows("", 1, 2))
        .extracting(row -> row.get(0), row -> row.get(2))
        .containsExactly(tuple("theirs RLIKE 'a+'", 31L), tuple(TEXT, 25L), tuple("refused", null));
  }

  private List<String> rows() {
    return new Table(ledger.readTable(), ME::equals)
        .rows("", 1, 2).stream().map(Row::toString).toList();
  }

  private void count(String session, String expression, long kernelRows, long stockRows) {
    ledger.add(
        new Line(session, Line.KERNEL, expression, ""), Totals.ofRows(kernelRows, 0, stockRows));
  }
}
