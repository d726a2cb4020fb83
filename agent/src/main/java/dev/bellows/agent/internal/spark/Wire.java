package dev.bellows.agent.internal.spark;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the agent's records into JDK types and back, for Spark to carry between JVMs. A record
 * becomes an entry of its class's name and its components, and an enum one of that and its name.
 * Anything else but a list travels as it is. Equal records give equal forms.
 */
public final class Wire {
  private static final String PACKAGE = "dev.bellows.";

  /** Outside whole-stage code this runs in every task, so reflection's look-ups are kept. */
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getAccessor)
              .toList();
        }
      };

  private Wire() {}

  public static Object pack(Object record) {
    return requireNonNull(packPart(record));
  }

  public static Object unpack(Object packed) {
    return requireNonNull(unpackPart(packed));
  }

  private static @Nullable Object packPart(@Nullable Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof List<?> list) {
      list.forEach(element -> parts.add(packPart(element)));
      return parts;
    } else if (value instanceof Enum<?> constant) {
      return entry(constant.getDeclaringClass(), constant.name());
    } else if (!(value instanceof Record)) {
      return value;
    }
    try {
      for (Method accessor : ACCESSORS.get(value.getClass())) {
        parts.add(packPart(accessor.invoke(value)));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + value.getClass(), e);
    }
    return entry(value.getClass(), parts);
  }

  private static @Nullable Object unpackPart(@Nullable Object packed) {
    if (!(packed instanceof Map.Entry<?, ?> entry)) {
      return packed instanceof List<?> list ? list.stream().map(Wire::unpackPart).toList() : packed;
    }
    try {
      Class<?> type = Class.forName(PACKAGE + entry.getKey(), false, Wire.class.getClassLoader());
      if (type.isEnum()) {
        return type.getField((String) entry.getValue()).get(null);
      }
      Class<?>[] types =
          ACCESSORS.get(type).stream().map(Method::getReturnType).toArray(Class<?>[]::new);
      return type.getConstructor(types).newInstance(((List<?>) unpack(entry.getValue())).toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot construct " + entry.getKey(), e);
    }
  }

  private static Object entry(Class<?> type, Object content) {
    return new AbstractMap.SimpleImmutableEntry<>(
        type.getName().substring(PACKAGE.length()), content);
  }
}
