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
  private static final Label LABEL = Label.of("rlike", "a+");
  private static final String TEXT = "s RLIKE 'a+'";

  private final Tally tally = new Tally(10_000);

  @Test
  void countsReplaceThePlansLineAndAddUp() {
    tally.admitted(LABEL, "alias RLIKE 'a+'");
    tally.savings(savings(TEXT, 90, 10));
    tally.savings(savings(TEXT, 5, 0));

    assertThat(TableLine.of(tally.read()))
        .containsExactly(new TableLine(TEXT, "kernel", new Totals(105, 95, 950L, null, 0), null));
  }

  @Test
  void anExpressionWithoutKernelRowsSaysWhy() {
    tally.savings(savings(TEXT, 0, 10));
    assertThat(TableLine.of(tally.read()).get(0).reason()).contains("too few");

    tally.reroute(LABEL, "kernel", "stock", "It was slower.");
    assertThat(TableLine.of(tally.read()))
        .extracting(TableLine::route, TableLine::reason)
        .containsExactly(tuple("Spark", "It was slower."));
  }

  @Test
  void aFullTallyForgetsOldLinesAndNoRows() {
    for (int i = 0; i < 1000; i++) {
      tally.savings(savings(TEXT + i, 3, 1));
    }
    Tally onDriver = new Tally(5_000);
    tally.take().forEach(onDriver::add);

    List<TableLine> lines = TableLine.of(onDriver.read());
    assertThat(lines)
        .hasSizeLessThan(20)
        .extracting(TableLine::expression)
        .contains("(others)", TEXT + 999);
    assertThat(lines.stream().mapToLong(line -> line.totals().rows()).sum()).isEqualTo(4000);
    assertThat(tally.read()).isEmpty();
  }

  @Test
  void usersTextIsRedactedBeforeItIsShortenedAndStaysOnOneLine() {
    tally.leftToSpark(LABEL, "f('secret\n" + "x".repeat(500) + "secret', 7)", "A secret.");

    List<Row> rows =
        new Table(TableLine.of(tally.read()), "", 1, 2).rows(text -> text.replace("secret", "***"));

    assertThat(rows.get(0).getString(0)).startsWith("f('***\\n").endsWith("***', 7)").hasSize(100);
    assertThat(rows.get(0).mkString()).doesNotContain("secret");
  }

  private static Savings savings(String expression, long kernelRows, long stockRows) {
    return new Savings(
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
