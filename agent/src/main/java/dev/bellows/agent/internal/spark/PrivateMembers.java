package dev.bellows.agent.internal.spark;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reaches members that Spark does not publish, and that another release may lack. */
public final class PrivateMembers {
  private PrivateMembers() {}

  public static @Nullable VarHandle find(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException otherRelease) {
      return null;
    }
  }

  /** A field that the object's own class declares. */
  public static Object get(Object owner, String name) {
    try {
      return field(owner, name).get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + name, e);
    }
  }

  public static Field field(Object owner, String name) throws NoSuchFieldException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** Calls a method without parameters that the object's own class declares. */
  public static Object call(Object owner, String name) {
    try {
      Method method =
          Arrays.stream(owner.getClass().getDeclaredMethods())
              .filter(each -> isNamed(each.getName(), name))
              .findFirst()
              .orElseThrow(NoSuchMethodException::new);
      method.setAccessible(true);
      return method.invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + name, e);
    }
  }

  /** Scala puts the class's name before that of a private method which an inner class calls. */
  public static boolean isNamed(String compiled, String written) {
    return compiled.equals(written) || compiled.endsWith("$$" + written);
  }
}
