package dev.bellows.kernels.internal.regex.meta;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The backtracker behind a DFA. It is compiled when a row first needs it, and for most patterns
 * none does. Threads share it.
 */
public final class Fallback {
  private final Supplier<Strategy.ByBacktracker> compiler;
  private volatile Strategy.@Nullable ByBacktracker compiled;

  Fallback(Supplier<Strategy.ByBacktracker> compiler) {
    this.compiler = compiler;
  }

  public Strategy.ByBacktracker get() {
    Strategy.ByBacktracker known = compiled;
    return known != null ? known : compileOnce();
  }

  private synchronized Strategy.ByBacktracker compileOnce() {
    Strategy.ByBacktracker known = compiled;
    if (known == null) {
      known = compiler.get();
      compiled = known;
    }
    return known;
  }
}
