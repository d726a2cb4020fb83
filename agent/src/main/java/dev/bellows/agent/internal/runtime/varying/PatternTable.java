package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.runtime.evaluator.WorkerEvaluator;
import dev.bellows.agent.internal.runtime.kernel.KernelHandle;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * One site's evaluators, by the arguments that they are for. It holds their kernels, and its
 * entries are paid for from the scratch budget.
 */
final class PatternTable {
  private static final int BYTES_PER_ENTRY = 1024;
  private static final int FIRST_BUCKETS = 16;

  /** The arguments of some rows, and who answers those. */
  static final class Entry {
    final long hash;
    final RowArguments.Kept arguments;
    final Holdings holdings = new Holdings();

    /** Null if the pattern stays on Spark. */
    @Nullable KernelHandle handle;

    /** Null until the kernel is ready. */
    @Nullable WorkerEvaluator<?> evaluator;

    /** What a subject needs to match, if the answer is a boolean. */
    @Nullable RequiredTrigrams trigrams;

    /** The entry of the row that last followed one of this entry's. */
    @Nullable Entry successor;

    boolean used = true;
    private @Nullable Entry nextInBucket;

    private Entry(long hash, RowArguments.Kept arguments) {
      this.hash = hash;
      this.arguments = arguments;
    }
  }

  private final Budget scratch;

  /** Another thread may end the task, and read this. */
  private final Queue<Entry> entries = new ConcurrentLinkedQueue<>();

  private @Nullable Entry[] buckets = new Entry[FIRST_BUCKETS];
  private int size;

  PatternTable(Budget scratch) {
    this.scratch = scratch;
  }

  @Nullable Entry find(long hash, RowArguments arguments) {
    Entry entry = buckets[(int) hash & (buckets.length - 1)];
    while (entry != null && !(entry.hash == hash && arguments.are(entry.arguments))) {
      entry = entry.nextInBucket;
    }
    return entry;
  }

  /** Returns null unless it leaves half the budget to the scratch that rows need. */
  @Nullable Entry add(long hash, RowArguments arguments) {
    if (scratch.taken() >= scratch.capacity() / 2) {
      return null;
    }
    Entry entry = new Entry(hash, arguments.keep());
    if (!entry.holdings.reserve(scratch).take((long) BYTES_PER_ENTRY + arguments.length())) {
      return null;
    }
    entries.add(entry);
    if (++size > buckets.length) {
      rehash(2 * buckets.length);
    } else {
      link(entry);
    }
    return entry;
  }

  /** Drops the entries that no row has used since the last call. */
  void sweep() {
    for (Iterator<Entry> each = entries.iterator(); each.hasNext(); ) {
      Entry entry = each.next();
      if (!entry.used) {
        each.remove();
        size--;
        entry.holdings.giveBack();
      }
      entry.used = false;
      entry.successor = null;
    }
    rehash(buckets.length);
  }

  void dropScratch() {
    for (Entry entry : entries) {
      if (entry.evaluator != null) {
        entry.evaluator.dropScratch();
      }
    }
  }

  /** Gives the JVM's budgets back what the entries hold. Any thread may call it, and often. */
  void giveBack() {
    entries.forEach(entry -> entry.holdings.giveBack());
  }

  private void rehash(int bucketCount) {
    buckets = new Entry[bucketCount];
    entries.forEach(this::link);
  }

  private void link(Entry entry) {
    int bucket = (int) entry.hash & (buckets.length - 1);
    entry.nextInBucket = buckets[bucket];
    buckets[bucket] = entry;
  }
}
