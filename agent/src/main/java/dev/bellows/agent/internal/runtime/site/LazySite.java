package dev.bellows.agent.internal.runtime.site;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a guard holds: a {@link Site} that opens once its {@link Demand} is met. Until then rows go
 * to Spark, so a small job builds no kernel and runs no canary.
 *
 * <p>A guard knows this only by its JDK interfaces, which {@link Frame} and {@link Status}
 * describe. They throw nothing but a {@link WrongKernelError}.
 */
public final class LazySite
    implements Function<@Nullable Object, @Nullable Object>,
        Predicate<@Nullable Object>,
        Supplier<@Nullable Object>,
        Runnable {
  /** Not final: see {@link OutOfLine}. */
  private static MethodHandle outOfLine =
      OutOfLine.handle(
          MethodHandles.lookup(), "answer", MethodType.methodType(Object.class, Object.class));

  private final long[] slots;
  private final Demand demand;
  private final int safeStockLength;
  private final Counts counts;

  /** Null once it has been called. */
  private @Nullable Supplier<@Nullable Site> opener;

  private @Nullable Site site;

  /**
   * @param safeStockLength a longer row opens the site at once, as Spark's code may blow up on it
   * @param opener gives null if the expression stays with Spark
   */
  public LazySite(
      Frame frame,
      Demand demand,
      int safeStockLength,
      Counts counts,
      Supplier<@Nullable Site> opener) {
    this.demand = demand;
    this.safeStockLength = safeStockLength;
    this.counts = counts;
    this.opener = opener;
    slots = frame.slots;
  }

  /** Opens the site now, unless that has been tried. */
  public @Nullable Site open() {
    Supplier<@Nullable Site> once = opener;
    if (once != null) {
      opener = null;
      site = once.get();
    }
    return site;
  }

  /** Takes the base object of the row's first operand, and returns an answer that is an object. */
  @Override
  public @Nullable Object apply(@Nullable Object base) {
    try {
      return (Object) outOfLine.invokeExact(this, base);
    } catch (WrongKernelError failure) {
      throw failure;
    } catch (Throwable thrown) {
      slots[Frame.STATUS] = Status.DECLINED;
      return site == null ? null : site.recover(thrown);
    }
  }

  /**
   * Takes Spark's value for a sampled row, or what its code threw.
   *
   * @return whether the guard is to return {@link #get} instead
   */
  @Override
  public boolean test(@Nullable Object stockOutcome) {
    // A generated guard catches what this method throws, and shows it here again.
    return !(stockOutcome instanceof WrongKernelError)
        && requireNonNull(site).endSample(stockOutcome);
  }

  /** The kernel's answer to the row that was just sampled. */
  @Override
  public @Nullable Object get() {
    return requireNonNull(site).sampledAnswer();
  }

  /** Leaves all later rows to Spark, whose code has thrown an error that lingers. */
  @Override
  public void run() {
    opener = null;
    site = null;
  }

  @Nullable Object answer(@Nullable Object base) {
    Site opened = site;
    return opened == null ? answerUnopened(base) : opened.answerRow(base);
  }

  private @Nullable Object answerUnopened(@Nullable Object base) {
    if (opener != null) {
      openIfDue((int) slots[Frame.FIRST_LENGTH]);
    }
    if (site != null) {
      return site.answerRow(base);
    }
    counts.stockRows++;
    slots[Frame.STATUS] = opener == null ? Status.SET_ASIDE : Status.DECLINED;
    return null;
  }

  private void openIfDue(int rowLength) {
    if (rowLength > safeStockLength) {
      open();
    } else if (demand.add(rowLength) && demand.takeTurn()) {
      try {
        open();
      } finally {
        demand.endTurn();
      }
    }
  }
}
