package dev.bellows.agent.internal.runtime.counts;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * Deals the counts of a list of conditions out to its calls.
 *
 * <p>A call counts the rows that reached its condition: all of them, less those for which an
 * earlier condition was true. Where Spark answered a row, that is not known, and each call counts
 * it.
 */
final class ListCounts {
  private ListCounts() {}

  /**
   * @param whole the list's own savings, whose expression is the subject
   * @param rows the counts that those were taken from
   */
  static List<Savings> perCall(
      ConditionsSpec list, Redaction redaction, Savings whole, Counts rows) {
    List<Savings> each = new ArrayList<>();
    long kernel = rows.kernelRows;
    long memo = rows.memoRows;
    long stock = rows.stockRows;
    long sampled = rows.sampledRows;
    for (int i = 0; i < list.conditions().size() && kernel + memo + stock > 0; i++) {
      for (Call call : list.conditions().get(i).calls()) {
        each.add(
            new Savings(
                whole.session(),
                Label.of(call, redaction),
                CallText.of(call, whole.expression(), redaction),
                whole.shadow(),
                kernel,
                memo,
                stock,
                sampled,
                kernel + memo,
                each.isEmpty() ? rows.mismatches : 0,
                whole.shadow() ? sampled : kernel + memo,
                whole.bytesPerRow(),
                whole.nanosPerRow()));
      }
      kernel -= rows.stoppedAt(i, Counts.BY_KERNEL);
      memo -= rows.stoppedAt(i, Counts.BY_MEMO);
      stock -= rows.stoppedAt(i, Counts.BY_SAMPLE);
      sampled -= rows.stoppedAt(i, Counts.BY_SAMPLE);
    }
    // What a row of the list saves is spread over the calls that it reached.
    long reached = each.stream().mapToLong(Savings::savingRows).sum();
    double share = reached == 0 ? 1 : (double) whole.savingRows() / reached;
    return each.stream().map(savings -> savings.scaledBy(share)).toList();
  }
}
