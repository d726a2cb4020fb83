package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.SqlFunction;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Names the classes, in Spark's package of expressions, that an {@link Adapter} reads. They are
 * text in an annotation because the agent has to know them before any of them is loaded.
 */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Adapts.Several.class)
@interface Adapts {
  /** The name of the {@link SqlFunction}. */
  String function();

  /** What a fault here turns off, as the log names it, if that is less than the function. */
  String feature() default "";

  /**
   * The classes, with the superclasses that declare their {@code doGenCode} or {@code
   * nullSafeEval}.
   */
  String[] classes();

  /** Those that have no {@code nullSafeEval}, and evaluate their children in {@code eval}. */
  String[] withOwnEval() default {};

  /** For an adapter of several functions. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Several {
    Adapts[] value();
  }
}
