package dev.bellows.agent.internal.runtime.protocol;

import dev.bellows.kernels.internal.Worker;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The two arrays through which a guard passes a row's operands to its site, and gets the status
 * back. They are plain arrays, since generated code may name none of the agent's classes. All
 * guards of one generated object share a frame.
 *
 * <p>For each row, a guard:
 *
 * <ol>
 *   <li>writes the operands. A number takes one slot. A string takes its offset and its length, as
 *       {@code UTF8String} has them, and its base object goes into {@code bases};
 *   <li>calls the site's {@code apply} with the first operand's base object, which spares the
 *       commonest case a store into {@code bases};
 *   <li>acts on the {@link Status} in the slot {@link #STATUS}.
 * </ol>
 */
public final class Frame {
  public static final int MAX_OPERANDS = 4;

  /** The slot of the row's {@link Status}. */
  public static final int STATUS = 0;

  /**
   * The slot of an answer that is a boolean (0 or 1), an integer, or the bits of a float or a
   * double.
   */
  public static final int NUMBER = 1;

  /** The slot of the first operand's value or offset. */
  public static final int FIRST_VALUE = 2;

  /** The slot of the first operand's length in bytes, which is 0 for a number. */
  public static final int FIRST_LENGTH = 3;

  public static final int SLOTS = FIRST_VALUE + 2 * MAX_OPERANDS;

  public final long[] slots;
  public final @Nullable Object[] bases;

  /** Whether the row's answer may go without bytes of its own. The site sets this. */
  public boolean lends;

  private final @Nullable Consumer<Worker> meetsWorker;

  public Frame() {
    this(new long[SLOTS], new Object[MAX_OPERANDS]);
  }

  public Frame(long[] slots, @Nullable Object[] bases) {
    this.slots = slots;
    this.bases = bases;
    meetsWorker = null;
  }

  /** For a reader's guard, which has more to tell its worker than a row's operands. */
  public Frame(Consumer<Worker> meetsWorker) {
    slots = new long[SLOTS];
    bases = new Object[MAX_OPERANDS];
    this.meetsWorker = meetsWorker;
  }

  /** The site has made its worker. */
  public void introduce(Worker worker) {
    if (meetsWorker != null) {
      meetsWorker.accept(worker);
    }
  }

  /** The slot of an operand's value, or of its offset if it is a string. */
  public static int valueSlot(int operand) {
    return FIRST_VALUE + 2 * operand;
  }

  public static int lengthSlot(int operand) {
    return FIRST_LENGTH + 2 * operand;
  }
}
