package dev.bellows.analyzer.internal;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A support level, and what was made of the judged text: a tree, or a kernel compiled from one.
 *
 * @param product null exactly when the level is {@link SupportLevel.Unsupported}
 */
public record Verdict<T>(SupportLevel level, @Nullable T product) {
  public static <T> Verdict<T> compatible(T product) {
    return new Verdict<>(new SupportLevel.Compatible(), product);
  }

  public static <T> Verdict<T> incompatible(Refusal refusal, T product) {
    return new Verdict<>(new SupportLevel.Incompatible(refusal), product);
  }

  public static <T> Verdict<T> unsupported(Refusal refusal) {
    return new Verdict<>(new SupportLevel.Unsupported(refusal), null);
  }

  /** The same level with the product, if there is one, compiled further. */
  public <U> Verdict<U> map(Function<? super T, ? extends U> compile) {
    return new Verdict<>(level, product == null ? null : compile.apply(product));
  }
}
