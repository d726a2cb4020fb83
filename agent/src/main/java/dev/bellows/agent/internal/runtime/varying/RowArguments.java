package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.Operand;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.List;
import java.util.function.Supplier;

/** The arguments that the current row gives to a {@link VaryingSpec}. */
final class RowArguments {
  /** A copy that outlasts the row. */
  @SuppressWarnings("ArrayRecordComponent") // Only compared by RowArguments.are.
  record Kept(byte[] pattern, byte[] replacement, int number) {}

  private final VaryingSpec spec;
  private final long seed;
  private final long[] slots;
  private final RowText pattern;
  private final RowText replacement;
  private final int numberOperand;
  private final RowText noText;
  private int number;
  private boolean plain;

  RowArguments(VaryingSpec spec, Frame frame, Supplier<Reservation> reservations) {
    this.spec = spec;
    seed = spec.template().hashCode();
    slots = frame.slots;
    List<Operand> operands = spec.operands();
    pattern = new RowText(frame, operands.indexOf(VaryingSpec.PATTERN), reservations.get());
    replacement = new RowText(frame, operands.indexOf(VaryingSpec.REPLACEMENT), reservations.get());
    noText = new RowText(frame, -1, reservations.get());
    numberOperand = spec.numberCounts() ? operands.indexOf(VaryingSpec.NUMBER) : -1;
  }

  /** Takes the next row's from the frame, and returns false if there is no room to. */
  boolean read() {
    number = numberOperand < 0 ? 0 : (int) slots[Frame.valueSlot(numberOperand)];
    if (!pattern.read() || !replacement.read()) {
      return false;
    }
    plain =
        spec.replacementVaries()
            && Replacer.isPlain(
                replacement.bytes, replacement.from, replacement.from + replacement.length);
    return true;
  }

  /** Gives the row's worker what is not built into its kernel. */
  void handTo(Worker worker) {
    if (plain) {
      // Without room for the text, the worker declines a row that matches.
      boolean unused =
          ((Replacer) worker)
              .setPlainReplacement(replacement.bytes, replacement.from, replacement.length);
    }
  }

  boolean are(Kept kept) {
    return number == kept.number()
        && pattern.is(kept.pattern())
        && keyedReplacement().is(kept.replacement());
  }

  /** It covers the rest of the call too, so that it stands for the row's spec. */
  long hash() {
    long hash = pattern.hash(seed + ((long) number << Integer.SIZE));
    return keyedReplacement().length == 0 ? hash : keyedReplacement().hash(hash);
  }

  /** The pattern's length in bytes, or about that if it is a constant. */
  int patternLength() {
    return spec.patternVaries() ? pattern.length : spec.pattern().length();
  }

  int length() {
    return pattern.length + keyedReplacement().length;
  }

  Kept keep() {
    return new Kept(pattern.copy(), keyedReplacement().copy(), number);
  }

  KernelSpec<?> spec() {
    return spec.filledWith(pattern.decode(), keyedReplacement().decode(), number);
  }

  void drop() {
    pattern.drop();
    replacement.drop();
  }

  /** The kernel for the empty replacement serves all plain ones. */
  private RowText keyedReplacement() {
    return plain ? noText : replacement;
  }
}
