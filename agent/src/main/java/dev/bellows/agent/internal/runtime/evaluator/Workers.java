package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.runtime.protocol.OutOfLine;
import dev.bellows.kernels.internal.Worker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.apache.spark.unsafe.Platform;

/** Calls workers from code that many kernels share, and keeps them {@link OutOfLine} there. */
public final class Workers {
  /** Not final: see {@link OutOfLine}. */
  private static MethodHandle run =
      OutOfLine.handle(
          MethodHandles.lookup().in(Worker.class),
          "run",
          MethodType.methodType(int.class, byte[].class, int.class, int.class));

  private Workers() {}

  /** See {@link Worker#run}. */
  public static int run(Worker worker, byte[] bytes, int from, int to) {
    try {
      return (int) run.invokeExact(worker, bytes, from, to);
    } catch (Throwable thrown) {
      // A reader's worker calls Spark's code, which may throw what Java would have to declare.
      Platform.throwException(thrown);
      throw new AssertionError(thrown);
    }
  }
}
