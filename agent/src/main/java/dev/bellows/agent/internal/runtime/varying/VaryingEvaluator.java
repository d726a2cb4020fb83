package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.varying.PatternTable.Entry;
import dev.bellows.agent.internal.spark.ParserPolicy;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.spec.FormatSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.ValueType;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers each row with the kernel for that row's arguments, and leaves a pattern to Spark until
 * Spark has spent about as long on it as its kernel takes to build.
 *
 * <p>Rules mostly come round in the same order, so the entry that followed the last row's before is
 * tried first. Then a row costs one comparison of bytes, and no hash.
 */
public final class VaryingEvaluator extends Evaluator {
  // Rough times of Spark's code and of building, on the low side for Spark.
  private static final int MATCH_NANOS = 50;
  private static final int MATCH_NANOS_PER_ROW_BYTE = 2;
  private static final int COMPILE_NANOS = 200;
  private static final int COMPILE_NANOS_PER_PATTERN_BYTE = 20;
  private static final int BUILD_NANOS = 300_000;
  private static final int BUILD_NANOS_PER_PATTERN_BYTE = 10_000;

  /** The fund gets one part in this many of a row's time on Spark. */
  private static final int FUND_SHARE_OF_WAITING = 8;

  /** And one part in this many of what a row would have cost Spark, if a kernel answers it. */
  private static final int FUND_SHARE_OF_SAVING = 2;

  private static final int PAYMENT_NANOS = 20_000;

  /** Once new patterns outnumber repeats by this, they count as declined, and routing acts. */
  private static final int MOST_NEW_PATTERNS = 1 << 14;

  private static final int ROWS_BETWEEN_SWEEPS = 1 << 16;

  private final Frame frame;
  private final RowArguments arguments;
  private final PatternTable table;
  private final Sightings sightings;
  private final VaryingPatterns shared;
  private final RowKernels kernels;
  private final boolean adapts;
  private final boolean patternVaries;

  /** Whether Spark compiles for each row, rather than when the pattern changes. */
  private final boolean alwaysCompiles;

  /** Spark makes each row's formatter under the task's policy. Null for a regex. */
  private final @Nullable ParserPolicy legacy;

  private @Nullable RepeatedSubject subject;
  private @Nullable Entry last;
  private long lastWaitingHash;
  private int newPatterns;
  private long rowsSinceSweep;
  private long unpaidNanos;

  /**
   * @param reservations of scratch, which the site's end gives back
   */
  public VaryingEvaluator(
      VaryingSpec spec,
      Frame frame,
      boolean adapts,
      VaryingPatterns shared,
      RowKernels kernels,
      Supplier<Reservation> reservations) {
    this.frame = frame;
    this.adapts = adapts;
    this.shared = shared;
    this.kernels = kernels;
    arguments = new RowArguments(spec, frame, reservations);
    table = new PatternTable(shared.scratch);
    sightings = shared.sightings();
    patternVaries = spec.patternVaries();
    alwaysCompiles = spec.resultType() == ValueType.BOOLEAN;
    legacy = spec.template() instanceof FormatSpec ? new ParserPolicy("LEGACY") : null;
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    if (!arguments.read() || (legacy != null && legacy.holds())) {
      return DECLINED;
    }
    rowsSinceSweep++;
    Entry entry = last == null ? null : last.successor;
    if (entry == null || !arguments.are(entry.arguments)) {
      entry = lookUp(to - from);
    }
    last = entry;
    if (entry == null) {
      return newPatterns > MOST_NEW_PATTERNS ? DECLINED : UNTRIED;
    }
    entry.used = true;
    Evaluator evaluator = entry.evaluator;
    if (evaluator == null) {
      return UNTRIED;
    }
    earn(entry.stockNanos / FUND_SHARE_OF_SAVING);
    RequiredTrigrams required = entry.trigrams;
    if (required != null && subject != null && subject.lacks(required, bytes, from, to)) {
      frame.slots[Frame.NUMBER] = 0;
      return NUMBER;
    }
    arguments.handTo(evaluator);
    return evaluator.evaluate(bytes, from, to);
  }

  @Override
  public int safeStockLength() {
    return last == null ? Blueprint.NEVER_SAFE : last.safeStockLength;
  }

  @Override
  public void dropScratch() {
    arguments.drop();
    table.dropScratch();
  }

  @Override
  public void setAside() {
    table.dropScratch();
  }

  /** Unpins the kernels, and gives the table's memory back. Any thread may call it, and often. */
  public void giveBack() {
    table.giveBack();
  }

  private @Nullable Entry lookUp(int rowLength) {
    long hash = arguments.hash();
    Entry entry = table.find(hash, arguments);
    if (entry == null) {
      entry = sight(hash, rowLength);
    } else {
      newPatterns = Math.max(0, newPatterns - 1);
    }
    if (last != null && entry != null) {
      last.successor = entry;
    }
    return entry;
  }

  /** Counts a row whose arguments have no entry, and gives them one if they have earned it. */
  private @Nullable Entry sight(long hash, int rowLength) {
    boolean compiles =
        alwaysCompiles || (patternVaries && (last != null || hash != lastWaitingHash));
    lastWaitingHash = hash;
    long patternLength = arguments.patternLength();
    int stockNanos =
        (int)
            Math.min(
                BUILD_NANOS,
                MATCH_NANOS
                    + (long) MATCH_NANOS_PER_ROW_BYTE * rowLength
                    + (compiles
                        ? COMPILE_NANOS + COMPILE_NANOS_PER_PATTERN_BYTE * patternLength
                        : 0));
    earn(stockNanos / FUND_SHARE_OF_WAITING);
    int credit = sightings.add(hash, stockNanos);
    newPatterns =
        credit == Sightings.NEW
            ? Math.min(newPatterns + 1, MOST_NEW_PATTERNS + 1)
            : Math.max(0, newPatterns - 1);
    if (adapts && credit < BUILD_NANOS + BUILD_NANOS_PER_PATTERN_BYTE * patternLength) {
      return null;
    } else if (credit != Sightings.BUILT && !shared.fund.allowsBuilding(adapts)) {
      return null;
    }
    long start = shared.clock.getAsLong();
    Entry entry = enter(hash, credit == Sightings.BUILT);
    if (credit != Sightings.BUILT) {
      shared.fund.payOut(shared.clock.getAsLong() - start);
    }
    // A pattern that found no room, or whose kernel has been evicted, starts again.
    sightings.set(hash, entry == null ? 1 : Sightings.BUILT);
    if (entry != null) {
      entry.stockNanos = stockNanos;
    }
    return entry;
  }

  private @Nullable Entry enter(long hash, boolean wasBuilt) {
    if (rowsSinceSweep > ROWS_BETWEEN_SWEEPS) {
      rowsSinceSweep = 0;
      last = null;
      table.sweep();
    }
    if (!table.hasRoom()) {
      return null;
    }
    KernelSpec<?> spec = arguments.spec();
    OptionalInt safeLength = kernels.admit(spec);
    if (safeLength.isEmpty()) {
      return table.add(hash, arguments, null);
    }
    Pin<Kernel<?>> kernel = wasBuilt && adapts && !kernels.isBuilt(spec) ? null : kernels.pin(spec);
    Entry entry = kernel == null ? null : table.add(hash, arguments, kernel);
    if (kernel != null && entry != null) {
      entry.safeStockLength = safeLength.getAsInt();
      entry.evaluator = Evaluator.of(spec, kernel.value(), frame, entry.forWorker);
      entry.trigrams = kernels.trigrams(spec);
      subject = subject == null && entry.trigrams != null ? new RepeatedSubject() : subject;
    }
    return entry;
  }

  private void earn(int nanos) {
    unpaidNanos += nanos;
    if (unpaidNanos > PAYMENT_NANOS) {
      shared.fund.payIn(unpaidNanos);
      unpaidNanos = 0;
    }
  }
}
