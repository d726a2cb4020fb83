package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.execution.CodegenSupport;

/** Shows the agent the variables that a columnar scan hands to the rest of its stage. */
final class ScanAdvice {
  private ScanAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(
      @Advice.This CodegenSupport scan,
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Argument(1) Object variables) {
    Hooks.agent().codegen().scanned(scan, ctx, variables);
  }
}
