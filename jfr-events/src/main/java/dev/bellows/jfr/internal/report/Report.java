package dev.bellows.jfr.internal.report;

import dev.bellows.jfr.internal.files.BadRecordingException;
import dev.bellows.jfr.internal.files.RecordingReader;
import dev.bellows.jfr.internal.totals.Totals;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;

/**
 * What Bellows did, according to some recordings.
 *
 * @param expressions mismatches first, then by bytes saved, then by rows
 * @param timeline what was reported in each second that has an event of Bellows
 * @param mismatches counted from Mismatch events too, since a JVM may die before its next Savings
 * @param skipped a line for each file that is no recording
 * @param warnings a line for each file that lacks some events
 * @param unfinished whether a JVM may yet add to its file
 */
public record Report(
    List<ExpressionSummary> expressions,
    NavigableMap<Instant, Totals> timeline,
    long mismatches,
    int recordings,
    List<String> skipped,
    List<String> warnings,
    boolean unfinished) {

  /** Reads files, and folders at any depth. */
  public static Report read(List<Path> paths) throws BadRecordingException, IOException {
    RecordingReader reader = RecordingReader.find(paths);
    EventMerger merger = new EventMerger();
    while (!reader.read(merger::add)) {
      merger = new EventMerger();
    }
    long mismatches = merger.mismatches();
    return new Report(
        merger.takeExpressions(),
        merger.timeline(),
        mismatches,
        reader.files(),
        reader.skipped(),
        reader.warnings(),
        reader.isUnfinished());
  }

  /** Whether every event of every JVM in the files was read, as far as the files can tell. */
  public boolean complete() {
    return skipped.isEmpty() && warnings.isEmpty();
  }

  public Totals total() {
    return expressions.stream().map(ExpressionSummary::counts).reduce(Totals.NONE, Totals::plus);
  }

  public long leftToSpark() {
    return expressions.stream().filter(ExpressionSummary::leftToSpark).count();
  }
}
