package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.privacy.RowData;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.catalyst.expressions.Expression;
import scala.Some;

/**
 * Inlined into the methods that make an expression, or an option of one, out of {@link RowData}.
 */
final class RowDataAdvice {
  private RowDataAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(@Advice.Return Object made) {
    Object value = made instanceof Some<?> some ? some.get() : made;
    if (value instanceof Expression expression) {
      RowData.tagLiterals(expression);
    }
  }
}
