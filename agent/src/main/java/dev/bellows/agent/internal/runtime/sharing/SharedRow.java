package dev.bellows.agent.internal.runtime.sharing;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Workers;
import dev.bellows.agent.internal.runtime.kernel.KernelHandle;
import dev.bellows.agent.internal.runtime.kernel.KernelSource;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.SharedWork;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pieces of the last row, for all sites of one thread and task that have equal {@link
 * SharedWork} on one subject.
 *
 * <p>A site gets them if its row equals a copy of the last, byte for byte. So nothing depends on
 * what Spark does with its buffers, on the order of the sites, or on the operators that they are
 * in.
 */
final class SharedRow implements TaskScope.Member {
  private static final int LONGEST_ROW = 1 << 18;
  private static final int NO_ROW = -1;
  private static final byte[] NO_BYTES = {};

  /** Sites join one by one, at their first rows. This waits for the last of them. */
  private static final int CALLS_BEFORE_JUDGING = 16;

  final Thread owner = Thread.currentThread();
  final List<Spec> calls = new ArrayList<>();

  /** Whether the last {@link #cut} found its work done. */
  boolean reused;

  @Nullable KernelHandle handle;

  private final SharedWork work;
  private final KernelSource kernels;
  private final Reservation scratch;
  private volatile Holdings ofKernel = new Holdings();

  private @Nullable Slicer slicer;
  private boolean closed;
  private int callsUntilJudging;
  private byte[] row = NO_BYTES;
  private int rowLength = NO_ROW;
  private int pieces;

  SharedRow(SharedWork work, KernelSource kernels) {
    this.work = work;
    this.kernels = kernels;
    scratch = new Reservation(kernels.scratch);
  }

  @Override
  public void taskEnds() {
    close();
  }

  /** Gives back the kernel and the memory, for good. */
  void close() {
    closed = true;
    if (owner == Thread.currentThread()) {
      dropKernel();
    }
    ofKernel.giveBack();
    scratch.release();
  }

  void join(Spec call) {
    if (handle == null || !calls.contains(call)) {
      calls.add(call);
      dropKernel();
      callsUntilJudging = CALLS_BEFORE_JUDGING;
    }
  }

  /** What {@link #cut} runs, or null while there is no kernel for all the calls. */
  @Nullable Slicer slicerFor(int length) {
    if (callsUntilJudging > 0 && --callsUntilJudging == 0) {
      KernelSpec<Slicer> whole = closed ? null : work.cutFor(calls);
      handle = whole == null ? null : kernels.hold(whole, ofKernel);
    }
    if (slicer == null && handle != null) {
      Kernel<?> kernel =
          handle.kernelFor(length, kernels.canary, kernels.options.waitsForKernels());
      slicer = kernel == null ? null : (Slicer) kernel.newWorker(scratch);
    }
    return slicer;
  }

  /** The number of the row's pieces, or {@link Worker#DECLINED}. */
  int cut(byte[] bytes, int from, int to) {
    int length = to - from;
    reused = length == rowLength && Arrays.equals(row, 0, length, bytes, from, to);
    if (reused) {
      return pieces;
    }
    rowLength = NO_ROW;
    if (length > row.length) {
      if (length > LONGEST_ROW || !scratch.take(2L * length - row.length)) {
        return Worker.DECLINED;
      }
      row = new byte[2 * length];
    }
    pieces = Workers.run(requireNonNull(slicer), bytes, from, to);
    System.arraycopy(bytes, from, row, 0, length);
    rowLength = length;
    return pieces;
  }

  void dropScratch() {
    rowLength = NO_ROW;
    row = NO_BYTES;
    if (slicer != null) {
      slicer.shrink();
    }
    scratch.release();
  }

  private void dropKernel() {
    slicer = null;
    handle = null;
    ofKernel.giveBack();
    ofKernel = new Holdings();
    dropScratch();
  }
}
