package dev.bellows.agent.internal.plan.adapter;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ties some of Spark's expression classes to their function and adapter. */
public final class Binding {
  private final Class<?> adapterClass;
  private final Adapts adapts;
  private volatile @Nullable Adapter adapter;

  Binding(Class<?> adapterClass, Adapts adapts) {
    this.adapterClass = adapterClass;
    this.adapts = adapts;
  }

  /** The function's name in settings and events. */
  public String function() {
    return adapts.function();
  }

  /** What a fault here turns off. */
  public String feature() {
    return adapts.feature().isEmpty() ? function() : adapts.feature();
  }

  /** The full names of the classes to instrument. */
  public List<String> sparkClasses() {
    return fullNames(adapts.classes());
  }

  /** Those of them whose {@code eval} takes the place of {@code nullSafeEval}. */
  public List<String> sparkClassesWithOwnEval() {
    return fullNames(adapts.withOwnEval());
  }

  /** The first call loads the classes that the adapter reads. */
  public Adapter adapter() {
    Adapter made = adapter;
    if (made == null) {
      try {
        made = (Adapter) adapterClass.getDeclaredConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot construct " + adapterClass.getName(), e);
      }
      adapter = made;
    }
    return made;
  }

  /** Tells it from all others, in any JVM. */
  public String name() {
    return feature() + " " + adapts.classes()[0];
  }

  private static List<String> fullNames(String[] simpleNames) {
    return Arrays.stream(simpleNames).map(Bindings.EXPRESSIONS::concat).toList();
  }
}
