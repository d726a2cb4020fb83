package dev.bellows.agent.internal.interpreted;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.StockCopy;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The guard of an expression that Spark interprets, for one thread. It speaks to its site through a
 * {@link Frame}, as a generated guard does.
 */
public final class InterpretedGuard implements Interpretation {
  private final Expression[] operands;

  /** For each operand, its place among the arguments of {@code nullSafeEval}. */
  private final int[] argumentPositions;

  private final boolean passesNullOn;
  private final boolean list;
  private final boolean errorsLinger;
  private final StockCopy stock;
  private final Frame frame = new Frame();
  private final @Nullable Site site;

  InterpretedGuard(Group group, Request request, AgentRuntime runtime) {
    operands = group.operands().toArray(Expression[]::new);

    passesNullOn = group.passesNullOn();
    list = group.isList();
    errorsLinger = group.spec().errorsLinger();
    argumentPositions =
        group.operands().stream().mapToInt(Scala.children(group.root())::indexOf).toArray();
    stock = new StockCopy(group.root(), group.operands());
    site = runtime.open(request, frame, null);
  }

  @Override
  public @Nullable Object evaluateRow(@Nullable InternalRow row) {
    @Nullable Object[] values = newValues();
    for (int i = 0; i < operands.length; i++) {
      values[i] = operands[i].eval(row);
      if (values[i] == null) {
        // A NULL that was declared impossible is for Spark's code, which may throw on it.
        return list || (passesNullOn && operands[i].nullable()) ? null : stock.evaluate(values);
      }
    }
    return answer(values);
  }

  /** Stands in for {@code nullSafeEval}, which takes up to four arguments. */
  public @Nullable Object evaluateArguments(
      Object first, @Nullable Object second, @Nullable Object third, @Nullable Object fourth) {
    @Nullable Object[] values = newValues();
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (argumentPositions[i]) {
            case 0 -> first;
            case 1 -> second;
            case 2 -> third;
            default -> fourth;
          };
    }
    return answer(values);
  }

  /** One for each row, since a store into an old array costs the collector more than a new one. */
  private @Nullable Object[] newValues() {
    return new Object[operands.length];
  }

  private @Nullable Object answer(@Nullable Object[] values) {
    if (site == null) {
      return stock.evaluate(values);
    }
    Object answer = site.apply(writeOperands(values));
    return switch ((int) frame.slots[Frame.STATUS]) {
      case Status.ANSWERED -> site.boxed(answer);
      case Status.NULL -> null;
      case Status.SAMPLED -> sample(site, values);
      default -> bySpark(site, values);
    };
  }

  private @Nullable Object bySpark(Site asked, @Nullable Object[] values) {
    try {
      return stock.evaluate(values);
    } catch (Throwable thrown) {
      if (errorsLinger) {
        asked.run();
      }
      throw thrown;
    }
  }

  /** Returns the first operand's base object. */
  private @Nullable Object writeOperands(@Nullable Object[] values) {
    Object firstBase = null;
    for (int i = 0; i < values.length; i++) {
      if (values[i] instanceof UTF8String text) {
        frame.slots[Frame.valueSlot(i)] = text.getBaseOffset();
        frame.slots[Frame.lengthSlot(i)] = text.numBytes();
        if (i == 0) {
          firstBase = text.getBaseObject();
        } else {
          frame.bases[i] = text.getBaseObject();
        }
      } else {
        frame.slots[Frame.valueSlot(i)] = ((Number) requireNonNull(values[i])).longValue();
      }
    }
    return firstBase;
  }

  private @Nullable Object sample(Site sampling, @Nullable Object[] values) {
    Object answer;
    try {
      answer = stock.evaluate(values);
    } catch (Throwable thrown) {
      if (sampling.test(thrown)) {
        return sampling.get();
      }
      throw thrown;
    }
    return sampling.test(answer) ? sampling.get() : answer;
  }
}
