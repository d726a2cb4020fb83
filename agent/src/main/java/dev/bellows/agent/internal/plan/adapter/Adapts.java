package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.SqlFunction;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Names the classes of Spark's that an {@link Adapter} reads. They are text in an annotation
 * because the agent has to know them before any of them is loaded.
 */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Adapts.Several.class)
@interface Adapts {
  /** The name of the {@link SqlFunction}. */
  String function();

  /** What a fault here turns off, as the log names it, if that is less than the function. */
  String feature() default "";

  /**
   * Those of the expressions, by their names in Spark's package of them; or a reader's full name.
   */
  String[] classes();

  /** The superclasses that declare {@code doGenCode}, unless the classes do so themselves. */
  String[] generatedIn() default {};

  /** The same for the {@link #interpretedBy} method. */
  String[] interpretedIn() default {};

  /**
   * The method that an interpreted guard stands in front of: {@code eval} where it has to evaluate
   * the children itself, and empty where there is no such guard.
   */
  String interpretedBy() default "nullSafeEval";

  /** The methods by which a reader gets its formatters. An expression has none. */
  String[] formatters() default {};

  /** For an adapter of several functions. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Several {
    Adapts[] value();
  }
}
