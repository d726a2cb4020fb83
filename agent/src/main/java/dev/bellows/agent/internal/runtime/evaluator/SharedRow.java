package dev.bellows.agent.internal.runtime.evaluator;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.Slicer;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The pieces of the last row, for all sites of one thread and task that have one {@link
 * SharingKey}.
 *
 * <p>A site gets them if its row equals a copy of the last, byte for byte. So nothing depends on
 * what Spark does with its buffers, on the order of the sites, or on the operators that they are
 * in.
 */
public final class SharedRow {
  private static final int LONGEST_ROW = 1 << 18;
  private static final int NO_ROW = -1;
  private static final byte[] NO_BYTES = {};

  /** Interpreted sites join one by one, at their first rows. This waits for the last of them. */
  private static final int CALLS_BEFORE_COMPILING = 16;

  private final Thread owner = Thread.currentThread();
  private final SharingKey key;
  private final Function<KernelSpec<?>, @Nullable Pin<Kernel<?>>> kernels;
  private final Reservation scratch;
  private final List<KernelSpec<?>> members = new ArrayList<>();
  private volatile @Nullable Pin<Kernel<?>> kernel;
  private @Nullable Slicer slicer;
  private boolean closed;
  private int callsUntilCompiling;
  private byte[] row = NO_BYTES;
  private int rowLength = NO_ROW;
  private int pieces;
  private boolean reused;

  /**
   * @param kernels pins a spec's kernel if that is exact and has room, and otherwise gives null
   */
  public SharedRow(
      SharingKey key,
      Function<KernelSpec<?>, @Nullable Pin<Kernel<?>>> kernels,
      Reservation scratch) {
    this.key = key;
    this.kernels = kernels;
    this.scratch = scratch;
  }

  /** Gives back the kernel and the memory, for good. The task's end may call it on any thread. */
  public void close() {
    closed = true;
    if (belongsToThisThread()) {
      dropKernel();
    } else {
      unpin();
      scratch.release();
    }
  }

  boolean belongsToThisThread() {
    return owner == Thread.currentThread();
  }

  /** Returns the member's place among the specs that {@link SharingKey#wholeFor} is given. */
  int join(KernelSpec<?> member) {
    boolean served = slicer != null && members.contains(member);
    if (!served) {
      members.add(member);
      dropKernel();
      callsUntilCompiling = members.size() < 2 ? 0 : CALLS_BEFORE_COMPILING;
    }
    return members.indexOf(member);
  }

  /** Whether {@link #cut} may be called. */
  boolean isReady() {
    if (callsUntilCompiling > 0 && --callsUntilCompiling == 0) {
      compile();
    }
    return slicer != null;
  }

  /** The number of the row's pieces, or {@link Worker#DECLINED}. */
  int cut(byte[] bytes, int from, int to) {
    int length = to - from;
    reused = length == rowLength && Arrays.equals(row, 0, length, bytes, from, to);
    if (reused) {
      return pieces;
    }
    rowLength = NO_ROW;
    if (length > row.length && !makeRoomFor(length)) {
      return Worker.DECLINED;
    }
    pieces = requireNonNull(slicer).run(bytes, from, to);
    System.arraycopy(bytes, from, row, 0, length);
    rowLength = length;
    return pieces;
  }

  /** Whether the last {@link #cut} found its work done. */
  boolean wasReused() {
    return reused;
  }

  /** A copy of a piece of the row that was just {@link #cut}. */
  @Nullable UTF8String piece(int piece, byte[] bytes, int from, int to) {
    int[] bounds = requireNonNull(slicer).bounds();
    return bounds[2 * piece] == Slicer.NULL_BOUND
        ? null
        : Results.piece(bytes, from, to, bounds[2 * piece], bounds[2 * piece + 1]);
  }

  void dropScratch() {
    rowLength = NO_ROW;
    row = NO_BYTES;
    if (slicer != null) {
      slicer.shrink();
    }
    scratch.release();
  }

  private boolean makeRoomFor(int length) {
    if (length > LONGEST_ROW || !scratch.take(2L * length - row.length)) {
      return false;
    }
    row = new byte[2 * length];
    return true;
  }

  private void compile() {
    KernelSpec<Slicer> whole = closed ? null : key.wholeFor(members);
    Pin<Kernel<?>> pin = whole == null ? null : kernels.apply(whole);
    kernel = pin;
    slicer = pin != null && pin.value().newWorker(scratch) instanceof Slicer cutter ? cutter : null;
  }

  private void dropKernel() {
    slicer = null;
    unpin();
    dropScratch();
  }

  private void unpin() {
    Pin<Kernel<?>> pin = kernel;
    if (pin != null) {
      pin.unpin();
    }
  }
}
