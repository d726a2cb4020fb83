package dev.bellows.agent.internal.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

class TallyTest {
  private static final Label LABEL = new Label("rlike", "a+");
  private static final String ME = "me";
  private static final String TEXT = "s RLIKE 'a+'";

  private final Tally tally = new Tally(10_000);

  @Test
  void countsReplaceThePlansLineAndAddUp() {
    tally.admitted(ME, LABEL, "alias RLIKE 'a+'");
    tally.savings(savings(ME, TEXT, 90, 10));
    tally.savings(savings(ME, TEXT, 5, 0));

    assertThat(lines())
        .containsExactly(new TableLine(TEXT, "kernel", new Totals(105, 95, 950L, null, 0), null));
  }

  @Test
  void anExpressionWithoutKernelRowsSaysWhy() {
    tally.savings(savings(ME, TEXT, 0, 10));
    assertThat(lines().get(0).reason()).contains("too few");

    tally.reroute(LABEL, "kernel", "stock", "It was slower.");
    assertThat(lines())
        .extracting(TableLine::route, TableLine::reason)
        .containsExactly(tuple("Spark", "It was slower."));
  }

  @Test
  void aFullTallyForgetsOldLinesAndNoRows() {
    for (int i = 0; i < 1000; i++) {
      tally.savings(savings(ME, TEXT + i, 3, 1));
    }
    Tally onDriver = new Tally(5_000);
    tally.take().forEach(onDriver::add);

    List<TableLine> lines = TableLine.of(onDriver.read(), ME::equals);
    assertThat(lines)
        .hasSizeLessThan(20)
        .extracting(TableLine::expression)
        .contains("(others)", TEXT + 999);
    assertThat(lines.stream().mapToLong(line -> line.totals().rows()).sum()).isEqualTo(4000);
    assertThat(tally.read()).isEmpty();
  }

  @Test
  void usersTextIsShortenedAndStaysOnOneLine() {
    tally.leftToSpark(ME, LABEL, "f('a\n" + "x".repeat(500) + "z', 7)", "A reason.");

    List<Row> rows = new Table(lines(), "", 1, 2).rows();

    assertThat(rows.get(0).getString(0)).startsWith("f('a\\n").endsWith("z', 7)").hasSize(100);
  }

  @Test
  void aSessionSeesItsOwnLinesAndTheSumOfTheRest() {
    tally.savings(savings(ME, TEXT, 5, 0));
    tally.savings(savings("other", TEXT, 20, 0));
    tally.savings(savings("third", "theirs RLIKE 'a+'", 30, 1));
    tally.leftToSpark("other", LABEL, "refused", "A reason.");

    assertThat(lines())
        .extracting(TableLine::expression, line -> line.totals().rows())
        .containsExactly(tuple("(other sessions)", 51L), tuple(TEXT, 5L));
    assertThat(TableLine.of(tally.read(), session -> true))
        .extracting(TableLine::expression, line -> line.totals().rows())
        .containsExactly(tuple("theirs RLIKE 'a+'", 31L), tuple(TEXT, 25L), tuple("refused", 0L));
  }

  private List<TableLine> lines() {
    return TableLine.of(tally.read(), ME::equals);
  }

  private static Savings savings(
      String session, String expression, long kernelRows, long stockRows) {
    return new Savings(
        session,
        LABEL,
        expression,
        false,
        kernelRows,
        0,
        stockRows,
        0,
        0,
        0,
        kernelRows,
        OptionalDouble.of(10),
        OptionalDouble.empty());
  }
}
