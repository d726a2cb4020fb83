package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import java.util.Arrays;
import java.util.List;

/** A pattern compiled for the {@link Backtracker}. Threads share it. */
final class Program {
  /** The heap that a generated class takes. */
  private static final int BYTES_PER_CLASS = 2_000;

  private static final int LARGEST_SHORT = 250;

  /** A generated class is slow until the JIT compiles it. This many runs have paid for that. */
  static final int RUNS_UNTIL_HOT = 100_000;

  /** A long program's routines get hot together, and keep the JIT compiler busy for longer. */
  static final int RUNS_UNTIL_HOT_IF_LONG = 300_000;

  /** Bounds the classes of a pattern with very many look-arounds. */
  private static final int MOST_CLASSES = 2 * Partition.MOST_ROUTINES;

  /** The instructions that leave frames on the stack, by id. */
  final Op[] resumable;

  /**
   * The bodies of look-arounds and atomic groups, the parts of a long pattern, and last the one
   * that a match starts in. A thread may see an interpreter here after another has put generated
   * code in its place; both give the same answers.
   */
  final Routine[] routines;

  final int slots;
  final int size;
  final int visits;
  final int notedRuns;

  /** Whether a match can leave a wanted group out. */
  final boolean hasOptionalGroups;

  /** The bytes that it can come to retain. */
  final int weight;

  private final List<Op> entries;
  private int classes;
  private volatile boolean generated;

  Program(
      List<Op> entries,
      List<Op> resumable,
      int slots,
      int size,
      int visits,
      boolean hasOptionalGroups,
      int weight) {
    this.hasOptionalGroups = hasOptionalGroups;
    this.entries = entries;
    this.resumable = resumable.toArray(Op[]::new);
    this.slots = slots;
    this.size = size;
    this.visits = visits;
    notedRuns = (int) resumable.stream().filter(op -> op.notedRun != Op.NO_ID).count();
    this.weight = weight + Math.min(entries.size(), MOST_CLASSES) * BYTES_PER_CLASS;
    int runsUntilHot = isShort() ? RUNS_UNTIL_HOT : RUNS_UNTIL_HOT_IF_LONG;
    routines = new Routine[entries.size()];
    Arrays.setAll(routines, index -> new Interpreter(entries.get(index), index, runsUntilHot));
  }

  /** The bytes that a match can start with. */
  ByteSet first() {
    return entries.get(entries.size() - 1).first;
  }

  boolean isShort() {
    return size <= LARGEST_SHORT;
  }

  /** Whether a match starts in generated code. */
  boolean isGenerated() {
    return generated;
  }

  void generateAll() {
    for (int index = routines.length - 1; index >= 0; index--) {
      generate(index);
    }
  }

  /** Puts generated code in the place of one routine's interpreter, if it can. */
  synchronized void generate(int index) {
    if (routines[index] instanceof Interpreter && classes < MOST_CLASSES) {
      classes++;
      routines[index] = RoutineGenerator.generate(entries.get(index)).orElse(routines[index]);
    }
    generated = !(routines[routines.length - 1] instanceof Interpreter);
  }
}
