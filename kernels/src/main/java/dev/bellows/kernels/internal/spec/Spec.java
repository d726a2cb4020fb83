package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.set.Condition;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Says what a call computes, and what can be done with it. A spec is a record: the key of the
 * caches, and the form in which an expression travels to executors.
 */
public sealed interface Spec permits KernelSpec, VaryingSpec, RefusedSpec {
  SqlFunction function();

  /** The regex, the format or a cast's target: what events show beside the function's name. */
  String pattern();

  /** Asks the oracle. Nothing is cached. */
  Verdict<? extends Blueprint<?>> judge();

  /** The values that differ from row to row, in the order in which Spark evaluates them. */
  default List<Operand> operands() {
    return List.of(Operand.SUBJECT);
  }

  /** Whether its arguments vary by row, so that it has many kernels and none of its own. */
  default boolean varies() {
    return false;
  }

  /** The work that it can share with other calls on its subject, if there is any. */
  default @Nullable SharedWork sharedWork() {
    return null;
  }

  /** Those that it answers in one pass, if it is a list. A single call has none. */
  default List<Condition> conditions() {
    return List.of();
  }

  /** The calls in its {@link #conditions}. */
  default List<Condition.Call> calls() {
    return new Condition.AnyOf(conditions()).calls();
  }

  /** The names of the functions that have to be on for it. */
  default List<String> functionNames() {
    return List.of(function().name());
  }

  /** What events show, given how each pattern may be shown. */
  default String shownPattern(UnaryOperator<String> redact) {
    return redact.apply(pattern());
  }

  /**
   * Whether an error in Spark's code can change what that code answers for later rows. If a
   * function such as {@code try_to_binary} catches one, no kernel may answer after it.
   */
  default boolean errorsLinger() {
    return false;
  }

  /** Whether Spark's own code is as quick as the kernel on a short row. */
  default boolean savesLittleOnShortRows() {
    return false;
  }

  /** About how many bytes the spec retains. */
  default int weight() {
    return 300 + 2 * pattern().length();
  }
}
