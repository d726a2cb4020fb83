package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.PiecePicker;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.PieceSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.SplitPartSpec;
import dev.bellows.kernels.internal.spec.UrlSpec;
import java.util.function.Supplier;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Takes a site's answer from a {@link SharedRow}, and from the site's own kernel where that has
 * none: while no other site shares it, and for rows that it declines.
 */
public final class SharingEvaluator extends Evaluator {
  /** A score from 0 to this says how many of a test's recent rows have matched. */
  private static final int MOST_MATCHES = 16;

  private final KernelSpec<?> spec;
  private final Evaluator own;
  private final Supplier<@Nullable SharedRow> ofCurrentThread;
  private final long[] slots;
  private final Counts counts;
  private @Nullable SharedRow shared;
  private int place;
  private int recentMatches = MOST_MATCHES / 2;

  /**
   * @param ofCurrentThread gives the row to share in this thread's task, or null if it has no task
   */
  public SharingEvaluator(
      KernelSpec<?> spec,
      Evaluator own,
      Supplier<@Nullable SharedRow> ofCurrentThread,
      Frame frame,
      Counts counts) {
    this.spec = spec;
    this.own = own;
    this.ofCurrentThread = ofCurrentThread;
    this.counts = counts;
    slots = frame.slots;
    join();
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    SharedRow row = shared;
    if (row != null && !row.belongsToThisThread()) {
      // A task may hand its rows to another thread, as it does to feed a Python worker.
      row = join();
    }
    if (row == null || !row.isReady()) {
      return own.evaluate(bytes, from, to);
    }
    return spec instanceof RLikeSpec ? test(row, bytes, from, to) : slice(row, bytes, from, to);
  }

  @Override
  public void dropScratch() {
    own.dropScratch();
    if (shared != null && shared.belongsToThisThread()) {
      shared.dropScratch();
    }
  }

  /** The shared kernel may be what was wrong or slow, so the other sites stop using it too. */
  @Override
  public void setAside() {
    if (shared != null && shared.belongsToThisThread()) {
      shared.close();
    }
  }

  private @Nullable Object slice(SharedRow row, byte[] bytes, int from, int to) {
    int pieces = row.cut(bytes, from, to);
    if (pieces == Worker.DECLINED) {
      return own.evaluate(bytes, from, to);
    }
    counts.sharedRows += row.wasReused() ? 1 : 0;
    if (spec instanceof PieceSpec wanted) {
      int piece = PiecePicker.position(wanted.index(), pieces);
      return piece >= 0
          ? row.piece(piece, bytes, from, to)
          : wanted.failsOutOfRange() ? DECLINED : null;
    } else if (spec instanceof UrlSpec call) {
      return pieces > 0
          ? row.piece(place, bytes, from, to)
          : call.failsOnMalformed() ? DECLINED : null;
    } else if (spec instanceof SplitPartSpec wanted) {
      int piece =
          PiecePicker.position(wanted.part() > 0 ? wanted.part() - 1 : wanted.part(), pieces);
      return piece >= 0 ? row.piece(piece, bytes, from, to) : UTF8String.EMPTY_UTF8;
    }
    return pieces == 0
        ? UTF8String.EMPTY_UTF8
        : row.piece(((ExtractSpec) spec).group(), bytes, from, to);
  }

  /**
   * A test's own kernel turns a row away sooner than the shared one, which captures groups. So the
   * test shares only while most rows match, and the groups are going to be wanted.
   */
  private @Nullable Object test(SharedRow row, byte[] bytes, int from, int to) {
    int pieces = recentMatches >= MOST_MATCHES / 2 ? row.cut(bytes, from, to) : Worker.DECLINED;
    Object answer = NUMBER;
    if (pieces == Worker.DECLINED) {
      answer = own.evaluate(bytes, from, to);
    } else {
      counts.sharedRows += row.wasReused() ? 1 : 0;
      slots[Frame.NUMBER] = pieces == 0 ? 0 : 1;
    }
    recentMatches =
        Math.max(0, Math.min(MOST_MATCHES, recentMatches + (slots[Frame.NUMBER] == 1 ? 1 : -1)));
    return answer;
  }

  private @Nullable SharedRow join() {
    SharedRow row = ofCurrentThread.get();
    if (row != null) {
      place = row.join(spec);
    }
    shared = row;
    return row;
  }
}
