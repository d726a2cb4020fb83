package dev.bellows.agent.internal.guard;

import dev.bellows.agent.internal.routing.Site;
import dev.bellows.agent.internal.routing.Slots;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The guard of an expression that Spark interprets, for one thread.
 *
 * <p>Threads may share an expression, so its guards form an immutable list. Two threads that add
 * theirs at once can lose one, which costs no more than opening another site.
 */
final class InterpretedGuard {
  private static final int MAX_THREADS = 256;

  private final Thread thread = Thread.currentThread();
  private final @Nullable InterpretedGuard next;
  private final int listLength;
  private final Request request;
  private final Expression subject;
  private final StockCopy stock;
  private final @Nullable Site site;
  private final long[] slots = new long[Slots.COUNT];

  InterpretedGuard(Expression expression, Request request, @Nullable InterpretedGuard next) {
    this.next = next;
    this.request = request;
    listLength = next == null ? 1 : next.listLength + 1;
    subject = Scala.children(expression).get(0);
    stock = new StockCopy(expression);
    site = Sites.open(request, false);
  }

  /** This list, with a guard for the current thread in it. */
  InterpretedGuard withCurrentThread(Expression expression) {
    return ofCurrentThread() != null
        ? this
        : new InterpretedGuard(expression, request, listLength < MAX_THREADS ? this : null);
  }

  @Nullable InterpretedGuard ofCurrentThread() {
    InterpretedGuard guard = this;
    while (guard != null && guard.thread != Thread.currentThread()) {
      guard = guard.next;
    }
    return guard;
  }

  /** Stands in for {@code eval}. */
  @Nullable Object evaluateRow(@Nullable InternalRow row) {
    Object value = subject.eval(row);
    return value == null ? null : evaluate((UTF8String) value);
  }

  /** Stands in for {@code nullSafeEval}, and mirrors {@link GeneratedGuard}. */
  @Nullable Object evaluate(UTF8String text) {
    if (site == null) {
      return stock.evaluate(text);
    }
    slots[Slots.OFFSET] = text.getBaseOffset();
    slots[Slots.LENGTH] = text.numBytes();
    Object answer = site.apply(text.getBaseObject(), slots);
    if (slots[Slots.STATUS] < Slots.STOCK) {
      return answer;
    } else if (slots[Slots.STATUS] != Slots.CHECK) {
      return stock.evaluate(text);
    }
    try {
      answer = stock.evaluate(text);
    } catch (Throwable thrown) {
      if (site.test(thrown)) {
        return site.get();
      }
      throw thrown;
    }
    return site.test(answer) ? site.get() : answer;
  }
}
