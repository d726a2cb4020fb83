package dev.bellows.agent.internal.plan.adapter;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ties some of Spark's classes to their function and adapter. */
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

  /** The full names of its classes. */
  public List<String> sparkClasses() {
    return fullNames(adapts.classes());
  }

  /** The classes that declare their {@code doGenCode}. */
  public List<String> generatingClasses() {
    return declaring(adapts.generatedIn());
  }

  /** The classes that declare their {@link #interpretingMethod}. */
  public List<String> interpretingClasses() {
    return interpretingMethod().isEmpty() ? List.of() : declaring(adapts.interpretedIn());
  }

  public String interpretingMethod() {
    return adapts.interpretedBy();
  }

  public List<String> formatterMethods() {
    return List.of(adapts.formatters());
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

  private List<String> declaring(String[] superclasses) {
    if (isFullName(adapts.classes()[0])) {
      // It is a reader, and no expression.
      return List.of();
    }
    return superclasses.length == 0 ? sparkClasses() : fullNames(superclasses);
  }

  private static List<String> fullNames(String[] simpleNames) {
    return Arrays.stream(simpleNames)
        .map(name -> isFullName(name) ? name : Bindings.EXPRESSIONS.concat(name))
        .toList();
  }

  private static boolean isFullName(String name) {
    return name.startsWith("org.");
  }
}
