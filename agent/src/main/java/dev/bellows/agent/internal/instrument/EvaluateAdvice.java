package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.interpreted.InterpretedGuard;
import dev.bellows.agent.internal.interpreted.ThreadGuards;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/**
 * Lets interpreted evaluation pass through a guard. Without one, it costs a field's read. {@link
 * PatchedMethod} says how it is called.
 */
public final class EvaluateAdvice {
  static final String FIELD = "bellows$guard";

  private static final Object UNGUARDED = new Object();

  private EvaluateAdvice() {}

  /** Returns guards with one for this thread, or {@link #UNGUARDED} if there are to be none. */
  public static Object prepare(
      Object expression, @Nullable Object state, String className, String method) {
    if (state == UNGUARDED
        || (state instanceof ThreadGuards guards && guards.ofCurrentThread() != null)) {
      return state;
    }
    return requireNonNullElse(Hooks.agent().guardsFor(expression, (ThreadGuards) state), UNGUARDED);
  }

  /** The arguments are those of {@code nullSafeEval}, or the row of {@code eval}. */
  public static @Nullable Object enter(
      Object state,
      String method,
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable Object fourth) {
    if (!(state instanceof ThreadGuards guards)) {
      return Exit.UNCHANGED;
    }
    Interpretation guard = requireNonNull(guards.ofCurrentThread());
    return first == null || first instanceof InternalRow
        ? guard.evaluateRow((InternalRow) first)
        : ((InterpretedGuard) guard).evaluateArguments(first, second, third, fourth);
  }
}
