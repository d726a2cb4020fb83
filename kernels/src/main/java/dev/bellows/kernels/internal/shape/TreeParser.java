package dev.bellows.kernels.internal.shape;

import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Worker;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@linkplain Shape.Nested nested} answer, and allocates nothing else. {@link #run} gives
 * {@link #BUILT} or {@link #DECLINED}.
 */
public abstract class TreeParser extends Worker {
  public static final int BUILT = 0;

  private @Nullable Values values;
  private @Nullable Object answer;

  protected TreeParser() {}

  /** Call it before the first row. */
  public final void buildWith(Values maker) {
    values = maker;
  }

  /** The last row's answer, which the parser then forgets. Null is NULL. */
  public final @Nullable Object takeAnswer() {
    Object taken = answer;
    answer = null;
    return taken;
  }

  protected final Values values() {
    return requireNonNull(values);
  }

  protected final int answer(@Nullable Object built) {
    answer = built;
    return BUILT;
  }
}
