package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What the agent does around one call of a method that Spark calls for a query, and not for each
 * row. The {@link PatchedMethod} makes a new one for each call.
 *
 * <p>What {@link #before} or {@link #after} throws is dropped, and Spark goes on without it.
 */
public abstract class Advice extends Exit {
  private @Nullable Object self;

  /** Spark's code gets what {@link #before} leaves here. */
  @Nullable Object[] arguments = {};

  /** Returns an {@link Exit} to have Spark's code run, and anything else to answer in its place. */
  public @Nullable Object enter(Object self, @Nullable Object[] arguments) {
    this.self = self;
    this.arguments = arguments;
    try {
      before();
    } catch (Throwable dropped) {
      // The job must not fail for the agent's sake.
    }
    return this;
  }

  @Override
  public @Nullable Object returned(@Nullable Object result) throws Throwable {
    try {
      return after(result);
    } catch (Throwable dropped) {
      return result;
    }
  }

  void before() {}

  /** Gives the method's result. It is not called if Spark's code threw. */
  @Nullable Object after(@Nullable Object result) {
    return result;
  }

  final Object self() {
    return requireNonNull(self);
  }

  final Object argument(int place) {
    return requireNonNull(arguments[place]);
  }
}
