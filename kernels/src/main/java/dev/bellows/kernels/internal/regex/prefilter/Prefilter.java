package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.scan.Probe;
import dev.bellows.kernels.internal.regex.scan.Scanner;
import dev.bellows.kernels.internal.regex.scan.VectorSupport;
import dev.bellows.kernels.internal.regex.text.Lines;
import java.util.Optional;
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

  /** The bytes that the tables of a prefilter take at most. */
  public static final int WEIGHT = 6_000;

  /** A scan that is expected to cost more for each byte than this is no help to any engine. */
  private static final double MOST_NANOS = 8;

  /** Scans between looks at whether the Vector API is warm. A small job never starts warming it. */
  private static final int SCANS_BETWEEN_LOOKS = 20_000;

  private final int minBytes;
  private final int maxRowBytes;
  private final boolean @Nullable [] opening;
  private final @Nullable Ending ending;
  private final @Nullable Retreat fromEnd;
  private final Retreat fromCandidate;
  private final int minBefore;
  private final String name;

  // Threads race on these three. Each scanner is immutable and right, so a stale one costs only
  // time.
  private @Nullable Scanner scanner;
  private @Nullable Probe awaitingVector;
  private int scans;

  /**
   * @param walksEachByte whether the engine is slow over a {@code .*}, so that a scan pays even for
   *     a pattern that can start in one place only
   */
  public Prefilter(Node root, Simd simd, boolean walksEachByte) {
    Reach whole = Reach.of(root);
    boolean atStart = Shapes.isAnchoredAtStart(root);
    boolean atEnd = Shapes.isAnchoredAtEnd(root);
    minBytes = whole.minBytes();
    maxRowBytes = atStart && atEnd ? whole.maxBytes() : Node.UNBOUNDED;
    opening = atStart && minBytes > 0 ? Shapes.firstBytes(root).toTable() : null;
    // Where both ends are fixed and near, the engine's first bytes turn a row away as soon.
    ending = atEnd && (!atStart || whole.isBoundless()) ? Ending.of(root) : null;
    fromEnd = atEnd && !atStart && !whole.isBoundless() ? new Retreat(whole) : null;
    Optional<Fingerprint> fingerprint = Optional.empty();
    if (atStart && walksEachByte && whole.isBoundless()) {
      fingerprint = FingerprintSearch.bestInMiddle(root, ending != null);
    } else if (!atStart && fromEnd == null) {
      fingerprint = FingerprintSearch.best(root);
    }
    fingerprint = fingerprint.filter(best -> best.cost() < MOST_NANOS);
    Reach anywhere = new Reach(0, Node.UNBOUNDED, ByteSet.ALL);
    Reach before = fingerprint.map(Fingerprint::before).orElse(anywhere);
    fromCandidate = new Retreat(before);
    minBefore = before.minBytes();
    Probe probe = fingerprint.map(Fingerprint::probe).orElse(null);
    boolean vector = simd != Simd.WORDS && VectorSupport.isPresent();
    if (probe != null) {
      scanner = vector && simd == Simd.VECTOR ? VectorSupport.scanner(probe) : probe.onWords();
      awaitingVector = vector && simd == Simd.VECTOR_WHEN_WARM ? probe : null;
    }
    String scan = probe == null ? "" : probe.name() + (vector ? " (vector)" : " (words)");
    String end = ending == null && fromEnd == null ? "" : "row end";
    name =
        end.isEmpty() ? (scan.isEmpty() ? "none" : scan) : scan.isEmpty() ? end : end + ", " + scan;
  }

  public String name() {
    return name;
  }

  public boolean scans() {
    return scanner != null;
  }

  /** Whether {@link #firstStart} does more than a scan can, for next to nothing. */
  public boolean looksAtEnd() {
    return ending != null || fromEnd != null;
  }

  /** A position before which no match starts, or {@link #NONE} if the row has no match. */
  public int firstStart(byte[] bytes, int from, int to) {
    if (to - from < minBytes || (opening != null && !opening[bytes[from] & 0xFF])) {
      return NONE;
    }
    return looksAtEnd() || maxRowBytes != Node.UNBOUNDED ? startByEnd(bytes, from, to) : from;
  }

  private int startByEnd(byte[] bytes, int from, int to) {
    int end = Lines.lastLineEnd(bytes, from, to);
    if (end - from > maxRowBytes || (end == to && ending != null && !ending.fits(bytes, to))) {
      return NONE;
    }
    return fromEnd == null ? from : fromEnd.from(bytes, from, end);
  }

  /**
   * The first place that a match which starts at {@code start} or later could hold its scanned
   * bytes at, or {@link #NONE}. Without a scan it is {@code to}.
   */
  public int candidate(byte[] bytes, int start, int to) {
    Scanner current = scanner;
    if (current == null) {
      return to;
    }
    if (awaitingVector != null && ++scans >= SCANS_BETWEEN_LOOKS) {
      lookForVector();
    }
    return minBefore > to - start ? NONE : current.find(bytes, start + minBefore, to);
  }

  /** No match starts from {@code start} up to the returned position. */
  public int earliestStart(byte[] bytes, int start, int candidate) {
    return fromCandidate.from(bytes, start, candidate);
  }

  /** A match that starts after the returned position holds a later candidate, if it fits. */
  public int latestStart(int candidate, int to) {
    return Math.min(candidate - minBefore, to - minBytes);
  }

  /** The length of the shortest match. */
  public int minBytes() {
    return minBytes;
  }

  private void lookForVector() {
    scans = 0;
    Probe probe = awaitingVector;
    Scanner measured = probe == null ? null : VectorSupport.measuredScanner(probe);
    if (measured != null) {
      scanner = measured;
      awaitingVector = null;
    }
  }
}
