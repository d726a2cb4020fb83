package dev.bellows.agent.internal.runtime.protocol;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Keeps the JIT from inlining a call, for one of two reasons.
 *
 * <p>A generated method that took in the agent's code would grow too big to be inlined into Spark's
 * loop in turn, and the row's string, which passes between the two, would have to be allocated.
 *
 * <p>And the JIT compiles a method anew whenever anything inlined into it takes a branch for the
 * first time. So code that all kernels pass through takes in neither a kernel nor its own rare
 * paths. With them, each of its many compilations would take a quarter of a second, while the
 * query's own code waits for its turn.
 *
 * <p>The JIT inlines through a constant handle, so keep the handle in a field that is not final.
 */
public final class OutOfLine {
  private OutOfLine() {}

  public static MethodHandle handle(MethodHandles.Lookup owner, String method, MethodType type) {
    try {
      return owner.findVirtual(owner.lookupClass(), method, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
