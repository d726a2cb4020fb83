package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.SparkMappings;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.mapping.CharacterMapper;
import dev.bellows.kernels.internal.shape.Picker;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TextWriter;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import org.jspecify.annotations.Nullable;

/** Runs a worker, and reads its outcome by the spec's {@link Shape}. There is a class for each. */
public abstract class WorkerEvaluator<W extends Worker> extends Evaluator {
  private static final int LONG_TEXT = 1 << 20;

  /** What each is made of. */
  record Parts(Shape shape, Worker worker, Frame frame, Reservation scratch) {}

  public final W worker;
  final long[] slots;
  private final Frame frame;
  private final Reservation scratch;

  WorkerEvaluator(Parts parts, Class<W> kind) {
    super(parts.shape);
    worker = kind.cast(parts.worker);
    frame = parts.frame;
    slots = frame.slots;
    scratch = parts.scratch;
  }

  /**
   * Starts a worker of the spec's kernel.
   *
   * @param scratch pays for what the worker grows
   */
  public static WorkerEvaluator<?> of(
      KernelSpec<?> spec, Kernel<?> kernel, Frame frame, Reservation scratch) {
    return of(
        spec.shape(), spec.operands().get(0).isText(), kernel.newWorker(scratch), frame, scratch);
  }

  static WorkerEvaluator<?> of(
      Shape shape, boolean readsText, Worker worker, Frame frame, Reservation scratch) {
    frame.introduce(worker);
    Parts parts = new Parts(shape, worker, frame, scratch);
    if (shape instanceof Shape.Outcome) {
      return new OfOutcome(parts);
    } else if (shape instanceof Shape.Value value) {
      return new ValueEvaluator(parts, value.onMalformed());
    } else if (shape instanceof Shape.Decimal decimal) {
      return new ValueEvaluator.OfDecimal(parts, decimal);
    } else if (shape instanceof Shape.Text) {
      return readsText ? new OfText(parts) : new OfPrintedNumber(parts);
    } else if (shape instanceof Shape.Mapped mapped) {
      ((CharacterMapper) worker).learnFrom(new SparkMappings(mapped.mapping()));
      return new OfText(parts);
    } else if (shape instanceof Shape.Pieces) {
      return new OfPieces(parts);
    } else if (shape instanceof Shape.Flags flags) {
      return new FlagsEvaluator(parts, flags.count());
    } else if (shape instanceof Shape.Nested) {
      return new TreeEvaluator(parts);
    }
    throw new IllegalArgumentException("no evaluator for " + shape);
  }

  /**
   * The answer to a row, from the piece of it that shared work has found for this call.
   *
   * @param count the outcome of the picker's run
   */
  public @Nullable Object fromPiece(int count, Picker picker, byte[] bytes, int from, int to) {
    return results().of(Shape.Pieces.ONE, count, picker, bytes, from, to);
  }

  final TextResults results() {
    return frame.lends ? TextResults.LENT : TextResults.OWNED;
  }

  @Override
  public final void dropScratch() {
    worker.shrink();
    scratch.release();
  }

  private static final class OfOutcome extends WorkerEvaluator<Worker> {
    OfOutcome(Parts parts) {
      super(parts, Worker.class);
    }

    @Override
    public Object evaluate(byte[] bytes, int from, int to) {
      int outcome = Workers.run(worker, bytes, from, to);
      slots[Frame.NUMBER] = outcome;
      return outcome == Worker.DECLINED ? Reply.DECLINED : Reply.NUMBER;
    }
  }

  private static final class OfPieces extends WorkerEvaluator<Slicer> {
    OfPieces(Parts parts) {
      super(parts, Slicer.class);
    }

    @Override
    public @Nullable Object evaluate(byte[] bytes, int from, int to) {
      int count = Workers.run(worker, bytes, from, to);
      return results().of((Shape.Pieces) shape, count, worker, bytes, from, to);
    }
  }

  private static final class OfText extends WorkerEvaluator<TextWriter> {
    OfText(Parts parts) {
      super(parts, TextWriter.class);
    }

    @Override
    public @Nullable Object evaluate(byte[] bytes, int from, int to) {
      return answerOf(Workers.run(worker, bytes, from, to), bytes, from, to);
    }

    /** Only a call whose worker writes from a piece shares work. */
    @Override
    public @Nullable Object fromPiece(int count, Picker picker, byte[] bytes, int from, int to) {
      int[] piece = picker.bounds();
      return count == 0
          ? null
          : answerOf(
              ((PieceWriter) worker).runOnPiece(bytes, from + piece[0], from + piece[1]),
              bytes,
              from,
              to);
    }

    private @Nullable Object answerOf(int length, byte[] bytes, int from, int to) {
      Object answer = results().written(length, worker, bytes, from, to);
      if (length > LONG_TEXT) {
        dropScratch();
      }
      return answer;
    }
  }

  /** The number is in the frame, and the row has no bytes. */
  private static final class OfPrintedNumber extends WorkerEvaluator<TimePrinter> {

    OfPrintedNumber(Parts parts) {
      super(parts, TimePrinter.class);
    }

    @Override
    public Object evaluate(byte[] bytes, int from, int to) {
      int length = worker.print(slots[Frame.FIRST_VALUE]);
      return length == Worker.DECLINED
          ? Reply.DECLINED
          : results().string(worker.output(), 0, length);
    }
  }
}
