package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.regex.function.Slicer;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.NumberSpec;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import org.jspecify.annotations.Nullable;

/** Gives a site's rows their answers, as Spark's values. */
public abstract class Evaluator {
  /** The row is left to Spark. */
  public static final Object DECLINED = new Object();

  /** The row is left to Spark for want of a kernel, which says nothing against those there are. */
  public static final Object UNTRIED = new Object();

  /** The answer is a primitive, and stands in the frame's slot {@link Frame#NUMBER}. */
  public static final Object NUMBER = new Object();

  protected Evaluator() {}

  /**
   * Starts a worker of the spec's kernel.
   *
   * @param scratch pays for what the worker grows
   */
  public static Evaluator of(
      KernelSpec<?> spec, Kernel<?> kernel, Frame frame, Reservation scratch) {
    Worker worker = kernel.newWorker(scratch);
    if (worker instanceof TimestampParser parser) {
      return TimestampEvaluator.of(spec, parser, frame, scratch);
    } else if (worker instanceof NumberParser parser) {
      return new NumberEvaluator((NumberSpec) spec, parser, frame, scratch);
    } else if (worker instanceof TimePrinter printer) {
      return new PrintEvaluator(printer, frame, scratch);
    } else if (worker instanceof ConditionWorker each
        && spec instanceof ConditionsSpec list
        && !list.stopsAtFirst()) {
      return new FlagsEvaluator(each, list.conditions().size(), scratch);
    } else if (worker instanceof Replacer replacer) {
      return new RewriteEvaluator(replacer, scratch);
    } else if (worker instanceof Slicer slicer) {
      return new SliceEvaluator(slicer, scratch, spec.resultType());
    }
    return new OutcomeEvaluator(worker, frame, scratch);
  }

  /**
   * Evaluates the row whose first operand is {@code bytes[from, to)}. The frame has the others.
   *
   * @return a {@linkplain Results result with bytes of its own}, null for NULL, {@link #NUMBER},
   *     {@link #DECLINED} or {@link #UNTRIED}
   */
  public abstract @Nullable Object evaluate(byte[] bytes, int from, int to);

  /** A limit to sampling that holds for the last row alone: see {@link Blueprint}. */
  public int safeStockLength() {
    return Integer.MAX_VALUE;
  }

  /** Whether a row can cost more than looking its answer up. */
  public boolean isWorthAMemo() {
    return true;
  }

  /** Whether an answer stays as it is after the next row, so that it may be kept. */
  public boolean answersLast() {
    return true;
  }

  /** Lets go of all scratch that rows have grown. */
  public abstract void dropScratch();

  /** The site has begun to send its rows to Spark. */
  public void setAside() {}
}
