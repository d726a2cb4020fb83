package dev.bellows.jfr.internal.report;

import static dev.bellows.jfr.internal.report.MadeUpEvents.savings;
import static dev.bellows.jfr.internal.report.MadeUpEvents.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.totals.Saving;
import dev.bellows.jfr.internal.totals.Totals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergingTest {
  @TempDir Path folder;

  @Test
  void addsUpAllRecordingsAtAnyDepthOfAFolder() throws Exception {
    MadeUpEvents.record(folder.resolve("a.jfr"), () -> savings("a+", 100, 10).commit());
    MadeUpEvents.record(
        Files.createDirectory(folder.resolve("host")).resolve("b.jfr"),
        () -> {
          SavingsEvent event = savings("a+", 300, 50);
          event.commit();
          SavingsEvent other = savings("b+", 1, 0);
          other.memoRows = 2;
          other.stockRows = 3;
          other.commit();
        });

    Report report = Report.read(List.of(folder));

    assertThat(report.recordings()).isEqualTo(2);
    assertThat(report.total())
        .extracting(Totals::kernelRows, Totals::memoRows, Totals::stockRows)
        .containsExactly(401L, 2L, 3L);
    Saving bytes = report.expressions().get(0).counts().bytes();
    assertThat(bytes.total()).hasValue(16_000);
    assertThat(bytes.perRow()).hasValue(40);
    assertThat(report.timeline().values().stream().reduce(Totals::plus)).hasValue(report.total());
  }

  @Test
  void keepsLossesAndTellsUnknownFromZero() throws Exception {
    Report report =
        reportOf(
            () -> {
              savings("loss", 10, -8).commit();
              savings("unknown", 10, SavingsEvent.UNKNOWN).commit();
            });

    assertThat(report.expressions().get(0).counts().bytes().total()).isEmpty();
    assertThat(report.expressions().get(1).counts().bytes().total()).hasValue(-80);
    assertThat(report.total().nanos().total()).isEmpty();
  }

  @Test
  void listsARefusalApartFromTheSamePatternsKernelRows() throws Exception {
    Report report =
        reportOf(
            () -> {
              verdict("a+", "Unsupported", "COLLATION");
              verdict("a+", "Unsupported", "COLLATION");
              verdict("a+", "Compatible", "");
              savings("a+", 5, 1).commit();
            });

    assertThat(report.expressions())
        .extracting(e -> e.verdict().supportLevel(), e -> e.counts().rows())
        .containsExactly(tuple("Compatible", 5L), tuple("Unsupported", 0L));
    assertThat(report.leftToSpark()).isOne();
  }

  @Test
  void putsAMismatchFirstEvenIfNoSavingsEventFollowedIt() throws Exception {
    Report report =
        reportOf(
            () -> {
              savings("fine", 1000, 1000).commit();
              MismatchEvent event = new MismatchEvent();
              event.function = "rlike";
              event.pattern = "wrong";
              event.cause = "answer";
              event.rowLength = 7;
              event.commit();
            });

    assertThat(report.mismatches()).isOne();
    assertThat(report.expressions().get(0).mismatches())
        .containsExactly(new ExpressionSummary.MismatchCount("answer", 7, 1));
  }

  @Test
  void countsReroutesByTheirReason() throws Exception {
    Report report =
        reportOf(
            () -> {
              for (String reason : List.of("declined", "slower", "declined")) {
                RerouteEvent event = new RerouteEvent();
                event.from = "kernel";
                event.to = "stock";
                event.reason = reason;
                event.commit();
              }
            });

    assertThat(report.expressions().get(0).reroutes())
        .containsExactly(
            new ExpressionSummary.RerouteCount("kernel", "stock", "declined", 2),
            new ExpressionSummary.RerouteCount("kernel", "stock", "slower", 1));
  }

  private Report reportOf(Runnable events) throws Exception {
    return Report.read(List.of(MadeUpEvents.record(folder.resolve("one.jfr"), events)));
  }
}
