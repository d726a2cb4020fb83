package dev.bellows.agent.internal.runtime.sharing;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.Reply;
import dev.bellows.agent.internal.runtime.evaluator.WorkerEvaluator;
import dev.bellows.agent.internal.runtime.kernel.KernelSource;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Pick;
import dev.bellows.kernels.internal.shape.Picker;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SharedWork;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a site's answer from a {@link SharedRow}, and from the site's own kernel where that has
 * none: while no other site shares it, and for rows that it declines.
 */
public final class SharingEvaluator extends Evaluator {
  /** A score from 0 to this says how many of a test's recent rows have matched. */
  private static final int MOST_MATCHES = 16;

  private final Spec spec;
  private final SharedWork work;
  private final String subject;
  private final WorkerEvaluator<?> own;
  private final KernelSource kernels;
  private final long[] slots;
  private final Counts counts;
  private @Nullable SharedRow shared;
  private @Nullable Slicer whole;

  /** Takes this site's piece from {@link #whole}. A test has none. */
  private @Nullable Picker picker;

  private int recentMatches = MOST_MATCHES / 2;

  /**
   * @param subject as text, which only keeps sites apart that would displace each other's rows
   */
  public SharingEvaluator(
      Spec spec,
      String subject,
      WorkerEvaluator<?> own,
      KernelSource kernels,
      Frame frame,
      Counts counts) {
    super(own.shape);
    this.spec = spec;
    this.subject = subject;
    this.own = own;
    this.kernels = kernels;
    this.counts = counts;
    work = requireNonNull(spec.sharedWork());
    slots = frame.slots;
    shared = join();
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    SharedRow row = shared;
    if (row != null && row.owner != Thread.currentThread()) {
      // A task may hand its rows to another thread, as it does to feed a Python worker.
      row = join();
      shared = row;
    }
    Slicer slicer = row == null ? null : row.slicerFor(to - from);
    if (row == null || slicer == null) {
      return own.evaluate(bytes, from, to);
    } else if (slicer != whole) {
      Pick pick = work.pickFor(spec, row.calls);
      picker = pick == null ? null : new Picker(slicer, Allowance.UNLIMITED, pick);
      whole = slicer;
      own.dropScratch();
      if (kernels.isNew(requireNonNull(row.handle))) {
        return Reply.NEW_KERNEL;
      }
    }
    return picker == null ? test(row, bytes, from, to) : pick(row, picker, bytes, from, to);
  }

  @Override
  public void dropScratch() {
    own.dropScratch();
    if (shared != null && shared.owner == Thread.currentThread()) {
      shared.dropScratch();
    }
  }

  /** The shared kernel may be what was wrong or declined, so the other sites stop using it too. */
  @Override
  public void setAside() {
    own.dropScratch();
    if (shared != null && shared.owner == Thread.currentThread()) {
      shared.close();
    }
  }

  private @Nullable Object pick(SharedRow row, Picker picker, byte[] bytes, int from, int to) {
    int pieces = row.cut(bytes, from, to);
    if (pieces == Worker.DECLINED) {
      return own.evaluate(bytes, from, to);
    }
    counts.add(Counts.SHARED, row.reused ? 1 : 0);
    return own.fromPiece(picker.pickAmong(pieces), picker, bytes, from, to);
  }

  /**
   * A test's own kernel turns a row away sooner than the shared one, which captures groups. So the
   * test shares only while most rows match, and the groups are going to be wanted.
   */
  private @Nullable Object test(SharedRow row, byte[] bytes, int from, int to) {
    int pieces = recentMatches >= MOST_MATCHES / 2 ? row.cut(bytes, from, to) : Worker.DECLINED;
    Object answer = Reply.NUMBER;
    if (pieces == Worker.DECLINED) {
      answer = own.evaluate(bytes, from, to);
    } else {
      counts.add(Counts.SHARED, row.reused ? 1 : 0);
      slots[Frame.NUMBER] = pieces == 0 ? 0 : 1;
    }
    recentMatches =
        Math.max(0, Math.min(MOST_MATCHES, recentMatches + (slots[Frame.NUMBER] == 1 ? 1 : -1)));
    return answer;
  }

  private @Nullable SharedRow join() {
    TaskScope task = TaskScope.current();
    // The cache keeps a canary's sites, which may run within a task, from those of the task.
    SharedRow row =
        task == null
            ? null
            : task.local(
                SharedRow.class,
                List.of(kernels.cache, work, subject),
                () -> new SharedRow(work, kernels));
    if (task != null && row != null) {
      task.add(row);
      row.join(spec);
    }
    return row;
  }
}
