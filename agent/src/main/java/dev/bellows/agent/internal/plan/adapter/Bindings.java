package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.SqlFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/** Gathers the annotations of all {@link Adapter}s, without loading a class of Spark's. */
public final class Bindings {
  static final String CATALYST = "org.apache.spark.sql.catalyst.";

  /** Where Spark keeps its expressions. */
  public static final String EXPRESSIONS = CATALYST + "expressions.";

  /**
   * The readers' formatters that can have a guard. Those of the LEGACY parser policy are other
   * classes.
   */
  public static final List<String> FORMATTERS =
      List.of(
          CATALYST + "util.Iso8601TimestampFormatter",
          CATALYST + "util.DefaultTimestampFormatter",
          CATALYST + "util.Iso8601DateFormatter",
          CATALYST + "util.DefaultDateFormatter");

  private static final List<Binding> ALL = new ArrayList<>();
  private static final Map<String, List<Binding>> BY_SPARK_CLASS = new HashMap<>();

  static {
    gather(Adapter.class);
  }

  private static void gather(Class<?> adapter) {
    for (Class<?> below : adapter.isSealed() ? adapter.getPermittedSubclasses() : new Class<?>[0]) {
      gather(below);
    }
    for (Adapts adapts : adapter.getDeclaredAnnotationsByType(Adapts.class)) {
      Binding binding = new Binding(adapter, adapts);
      ALL.add(binding);
      for (String name : binding.sparkClasses()) {
        BY_SPARK_CLASS.computeIfAbsent(name, unused -> new ArrayList<>()).add(binding);
      }
    }
  }

  private Bindings() {}

  public static List<Binding> all() {
    return List.copyOf(ALL);
  }

  /** The binding that takes an expression. Another project's subclass has none. */
  public static @Nullable Binding of(Expression expression) {
    for (Binding binding : ofClassName(expression.getClass().getName())) {
      if (binding.adapter().takes(expression)) {
        return binding;
      }
    }
    return null;
  }

  /** The binding with this {@link Binding#name}. */
  public static Binding named(String name) {
    return ALL.stream().filter(binding -> binding.name().equals(name)).findFirst().orElseThrow();
  }

  /** The first binding of a function. */
  static Binding of(SqlFunction function) {
    return ALL.stream()
        .filter(binding -> binding.function().equals(function.name()))
        .findFirst()
        .orElseThrow();
  }

  /** A class such as {@code Cast} has several. */
  public static List<Binding> ofClassName(String name) {
    return BY_SPARK_CLASS.getOrDefault(name, List.of());
  }
}
