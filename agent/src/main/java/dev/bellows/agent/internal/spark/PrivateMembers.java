package dev.bellows.agent.internal.spark;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Reaches members that Spark does not publish, and that another release may lack. */
public final class PrivateMembers {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
              .flatMap(each -> Stream.of(each.getDeclaredFields()))
              .toList();
        }
      };

  private PrivateMembers() {}

  public static @Nullable VarHandle handle(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException otherRelease) {
      return null;
    }
  }

  /** As {@link #find(Object, String)}, for a field that has to have a value. */
  public static Object get(Object owner, String name) {
    Object value = find(owner, name);
    if (value == null) {
      throw new LinkageError("cannot read " + name);
    }
    return value;
  }

  /** Whether a flag is true, or an optional value is there. This release may lack the field. */
  public static boolean isOn(Object owner, String name) {
    Object value = find(owner, name);
    return value instanceof Option<?> optional
        ? optional.isDefined()
        : value instanceof Boolean flag && flag;
  }

  /** The value of the first field that is declared with this type; null if there is none. */
  public static <T> @Nullable T ofType(Object owner, Class<T> type) {
    return type.cast(find(owner, field -> field.getType() == type));
  }

  /** The value of a field that the object's class declares or inherits; null if it has none. */
  public static @Nullable Object find(Object owner, String name) {
    return find(owner, field -> isNamed(field.getName(), name));
  }

  private static @Nullable Object find(Object owner, Predicate<Field> test) {
    for (Field field : FIELDS.get(owner.getClass())) {
      if (test.test(field)) {
        try {
          field.setAccessible(true);
          return field.get(owner);
        } catch (IllegalAccessException e) {
          throw new LinkageError("cannot read " + field.getName(), e);
        }
      }
    }
    return null;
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

  /** Scala puts the class's name before that of a private member which an inner class uses. */
  public static boolean isNamed(String compiled, String written) {
    int start = compiled.length() - written.length();
    return compiled.endsWith(written) && (start == 0 || compiled.startsWith("$$", start - 2));
  }
}
