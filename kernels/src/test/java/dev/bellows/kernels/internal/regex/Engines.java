package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.Coverage.RowCounts;
import dev.bellows.kernels.internal.regex.backtrack.Backtracker;
import dev.bellows.kernels.internal.regex.backtrack.Forced;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.meta.PrefilterChooser;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.simplify.Flattener;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Holds the backtracker's generated and memoized programs against Java, span by span. It takes only
 * valid rows without supplementary characters, since a finder sorts out the others. A third of the
 * generated programs are cut into parts, as long ones are.
 */
final class Engines {
  private Engines() {}

  static void check(Pattern pattern, List<Row> rows, boolean generated, RowCounts counts) {
    boolean captures =
        RegexOracle.supportLevel(pattern.pattern(), 0, Flavor.CAPTURES).refusal().isEmpty();
    Verdict<Regex> verdict =
        RegexOracle.judge(pattern.pattern(), 0, Flavor.SPANS, regex -> group -> false);
    if (verdict.level().refusal().isPresent()) {
      counts.refused += rows.size();
      return;
    }
    Regex written = verdict.product();
    if (!generated && !Shapes.referencedGroups(written.root()).isEmpty()) {
      // Such a pattern has no memoized program.
      return;
    }
    List<Integer> groups =
        IntStream.rangeClosed(1, captures ? written.groupCount() : 0).boxed().toList();
    Node root = Flattener.flatten(written.root(), groups::contains);
    Regex regex = written.withRoot(root);
    boolean inParts = generated && pattern.pattern().hashCode() % 3 == 0;
    Programs programs = inParts ? Forced.inParts(regex, groups) : new Programs(regex, groups);
    if (generated && !inParts) {
      Forced.generate(programs);
    }
    Prefilter prefilter = PrefilterChooser.forBacktracker(regex, Simd.WORDS).forOneThread();
    Backtracker backtracker = new Backtracker(programs, Allowance.UNLIMITED);
    for (Row row : rows) {
      if (Utf8.classify(row.bytes(), row.from(), row.to()) <= Utf8.BASIC) {
        backtracker.reset(row.bytes(), row.from(), row.to(), 100_000);
        assertThat(generated || backtracker.startMemoizing()).isTrue();
        if (checkRow(pattern.matcher(row.text()), groups.size(), prefilter, backtracker, row)) {
          counts.answered++;
        } else {
          counts.declined++;
        }
      }
    }
  }

  /** False if the backtracker gave up before the last match. */
  private static boolean checkRow(
      Matcher java, int groups, Prefilter prefilter, Backtracker backtracker, Row row) {
    String what = "the backtracker on " + java.pattern();
    for (int at = row.from(); at <= row.to(); ) {
      int end =
          backtracker.find(
              prefilter, at, prefilter.candidate(row.bytes(), row.from(), at, row.to()));
      if (end == Backtracker.GAVE_UP) {
        return false;
      }
      Differential.expect(what, row, end != Backtracker.FAILED, java.find());
      if (end == Backtracker.FAILED) {
        return true;
      }
      for (int slot = 0; slot < 2 * groups + 2; slot++) {
        int position = backtracker.slots[slot];
        int units = position < 0 ? -1 : new Row(row.bytes(), row.from(), position).text().length();
        Differential.expect(
            what, row, units, slot % 2 == 0 ? java.start(slot / 2) : java.end(slot / 2));
      }
      boolean empty = end == backtracker.slots[0];
      at = !empty ? end : end == row.to() ? end + 1 : end + Utf8.lengthFromLead(row.bytes()[end]);
    }
    return true;
  }
}
