package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.scan.Keywords;
import dev.bellows.kernels.internal.scan.LineEnd;
import dev.bellows.kernels.internal.scan.Needle;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import org.jspecify.annotations.Nullable;

/**
 * Tells an engine which rows, and which parts of a row, it need not look at: by the row's length,
 * by its first and last bytes, and by a scan for bytes that every match holds. It holds for invalid
 * UTF-8 too.
 *
 * <p>An engine asks for the {@link #firstStart}, and then in turn for a {@link #candidate} and the
 * {@link #earliestStart} of a match that could hold it.
 */
public final class Prefilter {
  public static final int NONE = Scanner.NONE;

  /** The bytes that its small tables take at most. */
  private static final int TABLE_BYTES = 6_000;

  private final int minBytes;
  private final int maxRowBytes;
  private final boolean @Nullable [] firstBytes;
  private final @Nullable SuffixFilter suffix;
  private final @Nullable ReverseScan fromEnd;
  private final ReverseScan fromCandidate;
  private final int minBefore;

  // The lengths of the text before a match in which the scanned bytes may start.
  private final int minLeadIn;
  private final int maxLeadIn;

  /** Whether the row's start stands for the end of a line before it. */
  private final boolean startIsCandidate;

  private final String name;
  private final int weight;
  private final WindowScanner.@Nullable Source windowSource;
  private final @Nullable WindowScanner windows;
  private final @Nullable ScannerChoice scanner;

  /**
   * The tests of a row's length and first byte follow from the tree. The rest is the caller's
   * choice.
   *
   * @param suffix tests a row's last bytes
   * @param startsNearEnd whether to look for a match's start backwards from the row's end
   * @param scanned what to scan for
   * @param windowSource what to scan with if there is nothing to scan for; see {@link
   *     #forOneThread}
   */
  public Prefilter(
      Node root,
      @Nullable SuffixFilter suffix,
      boolean startsNearEnd,
      @Nullable RequiredBytes scanned,
      WindowScanner.@Nullable Source windowSource,
      Simd simd) {
    boolean atStart = Shapes.isAnchoredAtStart(root);
    minBytes = Shapes.minBytes(root);
    maxRowBytes = atStart && Shapes.isAnchoredAtEnd(root) ? Shapes.maxBytes(root) : Node.UNBOUNDED;
    firstBytes = atStart && minBytes > 0 ? Shapes.firstBytes(root).toTable() : null;
    this.suffix = suffix;
    fromEnd = startsNearEnd ? new ReverseScan(Extent.of(root)) : null;

    Extent before = scanned == null ? Extent.ANYTHING : scanned.before();
    fromCandidate = new ReverseScan(before);
    minLeadIn = scanned == null ? 0 : scanned.leadIn().minBytes();
    maxLeadIn = scanned == null ? 0 : scanned.leadIn().maxBytes();
    minBefore = before.minBytes() - maxLeadIn;
    Needle needle = scanned == null ? null : scanned.needle();
    scanner = needle == null ? null : new ScannerChoice(needle, simd);
    startIsCandidate = needle instanceof LineEnd && maxLeadIn > 0;
    this.windowSource = windowSource;
    windows = null;
    weight =
        TABLE_BYTES
            + (needle instanceof Keywords keywords ? keywords.weight() : 0)
            + (windowSource == null ? 0 : windowSource.weight());
    String withoutNeedle = windowSource == null ? "" : "dfa";
    String scan =
        needle == null
            ? withoutNeedle
            : needle.name() + (ScannerChoice.usesVectors(needle, simd) ? " (vector)" : " (words)");
    String end = suffix == null && fromEnd == null ? "" : "row end";
    name =
        end.isEmpty() ? (scan.isEmpty() ? "none" : scan) : scan.isEmpty() ? end : end + ", " + scan;
  }

  private Prefilter(Prefilter shared, WindowScanner windows) {
    minBytes = shared.minBytes;
    maxRowBytes = shared.maxRowBytes;
    firstBytes = shared.firstBytes;
    suffix = shared.suffix;
    fromEnd = shared.fromEnd;
    fromCandidate = shared.fromCandidate;
    minBefore = 0;
    minLeadIn = 0;
    maxLeadIn = 0;
    startIsCandidate = false;
    name = shared.name;
    weight = shared.weight;
    windowSource = shared.windowSource;
    this.windows = windows;
    scanner = new ScannerChoice(windows);
  }

  /** The prefilter that one thread should use. Only such a one scans for windows. */
  public Prefilter forOneThread() {
    return windowSource == null ? this : new Prefilter(this, windowSource.newScanner());
  }

  /** An estimate of the bytes that it comes to retain. */
  public int weight() {
    return weight;
  }

  public String name() {
    return name;
  }

  public boolean scans() {
    return scanner != null;
  }

  /** Whether it can rule out places in a row, and not just whole rows. */
  public boolean narrowsStarts() {
    return scans() || windowSource != null || fromEnd != null;
  }

  /** Whether {@link #firstStart} uses the row's last bytes. */
  public boolean looksAtEnd() {
    return suffix != null || fromEnd != null;
  }

  /** A position before which no match starts, or {@link #NONE} if the row has no match. */
  public int firstStart(byte[] bytes, int from, int to) {
    if (to - from < minBytes || (firstBytes != null && !firstBytes[bytes[from] & 0xFF])) {
      return NONE;
    }
    return looksAtEnd() || maxRowBytes != Node.UNBOUNDED ? startByEnd(bytes, from, to) : from;
  }

  private int startByEnd(byte[] bytes, int from, int to) {
    int end = Lines.lastLineEnd(bytes, from, to);
    if (end - from > maxRowBytes || (end == to && suffix != null && !suffix.fits(bytes, to))) {
      return NONE;
    }
    return fromEnd == null ? from : fromEnd.earliestStart(bytes, from, end);
  }

  /**
   * The first place that a match which starts at {@code start} or later could hold its scanned
   * bytes at, or {@link #NONE}. Without a scan it is {@code to}.
   */
  public int candidate(byte[] bytes, int start, int to) {
    ScannerChoice current = scanner;
    if (current == null) {
      return to;
    }
    return minBefore > to - start ? NONE : current.find(bytes, Math.max(0, start + minBefore), to);
  }

  /** The same for the backtracker, whose scan may look {@linkplain RequiredBytes#leadIn back}. */
  public int candidate(byte[] bytes, int rowStart, int start, int to) {
    return startIsCandidate && start == rowStart ? start : candidate(bytes, start, to);
  }

  /** No match starts from {@code start} up to the returned position. */
  public int earliestStart(byte[] bytes, int start, int candidate) {
    return windows != null
        ? windows.earliestStart(start, candidate)
        : Math.max(
            start,
            fromCandidate.earliestStart(bytes, Math.max(0, start - maxLeadIn), candidate)
                + minLeadIn);
  }

  /** A match that starts after the returned position holds a later candidate, if it fits. */
  public int latestStart(int candidate, int to) {
    return Math.min(candidate - minBefore, to - minBytes);
  }

  /** The length of the shortest match. */
  public int minBytes() {
    return minBytes;
  }
}
