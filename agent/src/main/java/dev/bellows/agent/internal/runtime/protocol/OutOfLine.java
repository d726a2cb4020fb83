package dev.bellows.agent.internal.runtime.protocol;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Keeps the JIT from inlining a method of the agent's into generated code. The generated method
 * would grow too big to be inlined into Spark's loop in turn, and the row's string, which passes
 * between the two, would have to be allocated.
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
