package dev.bellows.agent.internal.instrument;

import org.jspecify.annotations.Nullable;

/**
 * What follows Spark's code in a {@link PatchedMethod}. Of its two methods at most one is called,
 * and the patched method ends as that one does.
 */
public class Exit {
  /** Leaves the outcome as it is. */
  static final Exit UNCHANGED = new Exit();

  Exit() {}

  /** Takes the result of Spark's code, which is null if the method has none. */
  public @Nullable Object returned(@Nullable Object result) throws Throwable {
    return result;
  }

  /** Takes what Spark's code threw. */
  public @Nullable Object threw(Throwable thrown) throws Throwable {
    throw thrown;
  }
}
