package dev.bellows.benchmarks.internal.reflection;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * A library whose classes are found by name. Keep each handle in a constant, and the JIT compiler
 * turns it into a plain call.
 *
 * @param title what errors call the library
 */
public record ReflectedLibrary(String title, String packageName) {
  /** A handle that takes and gives Object in place of each reference type. */
  public MethodHandle method(String owner, String name, Class<?>... parameters) {
    try {
      MethodHandle handle =
          MethodHandles.publicLookup().unreflect(type(owner).getMethod(name, parameters));
      return handle.asType(handle.type().erase());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(title + " lacks " + owner + "." + name, e);
    }
  }

  public Class<?> type(String name) {
    try {
      return Class.forName(packageName + "." + name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(title + " lacks " + name, e);
    }
  }
}
