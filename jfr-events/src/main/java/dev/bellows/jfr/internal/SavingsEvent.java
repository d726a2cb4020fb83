package dev.bellows.jfr.internal;

import dev.bellows.jfr.internal.totals.Saving;
import dev.bellows.jfr.internal.totals.Totals;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.Timespan;
import jdk.jfr.consumer.RecordedEvent;

/**
 * What one expression did since its previous event, so that a recording's events add up exactly.
 */
@Name(SavingsEvent.NAME)
@Label("Bellows Savings")
@Description("Rows and savings of one expression since its previous event")
@Period("endChunk")
public final class SavingsEvent extends BellowsEvent {
  public static final String NAME = "dev.bellows.Savings";

  /** A saving that was not measured. JFR shows it as N/A. */
  public static final long UNKNOWN = Long.MIN_VALUE;

  @Label("Function")
  @Description("The SQL function, such as rlike or cast")
  public String function = "";

  @Label("Pattern")
  @Description("The regex, the datetime format, or a cast's target")
  public String pattern = "";

  @Label("Expression")
  @Description("The expression as SQL, with hidden and redacted text left out")
  public String expression = "";

  @Label("Kernel Rows")
  @Description("Rows that a kernel answered")
  public long kernelRows;

  @Label("Memo Rows")
  @Description("Rows answered from the memo of repeated values")
  public long memoRows;

  @Label("Stock Rows")
  @Description("Rows that Spark's own code answered")
  public long stockRows;

  @Label("Sampled Rows")
  @Description(
      "Rows that ran on both the kernel and Spark's code; each is also counted under one route")
  public long sampledRows;

  @Label("Allocation Saved per Row")
  @Description("An upper estimate, measured on sampled rows; negative for a loss")
  @DataAmount(DataAmount.BYTES)
  public long bytesSavedPerRow;

  @Label("Allocation Saved")
  @Description("An upper estimate for all rows of this event; negative for a loss")
  @DataAmount(DataAmount.BYTES)
  public long bytesSaved;

  @Label("Time Saved per Row")
  @Description("Processor time, measured in shadow mode only; negative for a loss")
  @Timespan(Timespan.NANOSECONDS)
  public long nanosSavedPerRow;

  @Label("Time Saved")
  @Description(
      "Processor time for all rows of this event, in shadow mode only; negative for a loss")
  @Timespan(Timespan.NANOSECONDS)
  public long nanosSaved;

  @Label("Mismatches")
  @Description("Rows on which the kernel disagreed with Spark, or threw")
  public long mismatches;

  @Label("Shared Rows")
  @Description("Rows answered by a match, a split or a pass that other expressions use too")
  public long sharedRows;

  public static SavingsEvent of(String function, String pattern, String expression, Totals totals) {
    SavingsEvent event = new SavingsEvent();
    event.function = function;
    event.pattern = pattern;
    event.expression = expression;
    event.kernelRows = totals.kernelRows();
    event.memoRows = totals.memoRows();
    event.stockRows = totals.stockRows();
    event.sampledRows = totals.sampledRows();
    event.sharedRows = totals.sharedRows();
    event.mismatches = totals.mismatches();
    event.bytesSaved = totals.bytes().total().orElse(UNKNOWN);
    event.bytesSavedPerRow = totals.bytes().perRow().orElse(UNKNOWN);
    event.nanosSaved = totals.nanos().total().orElse(UNKNOWN);
    event.nanosSavedPerRow = totals.nanos().perRow().orElse(UNKNOWN);
    return event;
  }

  /** The totals of an event that was read. Format version 1 has no shared rows. */
  public static Totals totalsOf(RecordedEvent recorded) {
    SavingsEvent event = new SavingsEvent();
    event.kernelRows = recorded.getLong("kernelRows");
    event.memoRows = recorded.getLong("memoRows");
    event.stockRows = recorded.getLong("stockRows");
    event.sampledRows = recorded.getLong("sampledRows");
    event.mismatches = recorded.getLong("mismatches");
    event.bytesSaved = recorded.getLong("bytesSaved");
    event.bytesSavedPerRow = recorded.getLong("bytesSavedPerRow");
    event.nanosSaved = recorded.getLong("nanosSaved");
    event.nanosSavedPerRow = recorded.getLong("nanosSavedPerRow");
    event.sharedRows = recorded.hasField("sharedRows") ? recorded.getLong("sharedRows") : 0;
    return event.totals();
  }

  public Totals totals() {
    return new Totals(
        kernelRows,
        memoRows,
        stockRows,
        sampledRows,
        sharedRows,
        mismatches,
        saving(bytesSaved, bytesSavedPerRow),
        saving(nanosSaved, nanosSavedPerRow));
  }

  private Saving saving(long sum, long perRow) {
    return sum == UNKNOWN || perRow == UNKNOWN
        ? Saving.UNKNOWN
        : Saving.of(sum, (double) perRow, kernelRows + memoRows + stockRows);
  }
}
