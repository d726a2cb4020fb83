package dev.bellows.agent.internal.spark;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Finds fields that Spark does not publish, and that another release may lack. */
public final class PrivateFields {
  private PrivateFields() {}

  public static @Nullable VarHandle find(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException otherRelease) {
      return null;
    }
  }
}
