package dev.bellows.agent.internal.runtime;

import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Turns any spec into JDK types and back. A record becomes an array of its class's name and its
 * components, and an enum its name. Strings, numbers and zones travel as they are.
 */
final class SpecCodec {
  /** Outside whole-stage code this runs in every task, so reflection's look-ups are kept. */
  private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

  private record Shape(String name, Constructor<?> constructor, List<Method> accessors) {}

  private SpecCodec() {}

  static Object pack(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(SpecCodec::pack).toList();
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (!(value instanceof Record)) {
      return value;
    }
    Shape shape = shapeOf(value.getClass().getSimpleName());
    List<Object> packed = new ArrayList<>(List.of(shape.name()));
    try {
      for (Method accessor : shape.accessors()) {
        packed.add(pack(accessor.invoke(value)));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + shape.name(), e);
    }
    return packed.toArray();
  }

  static Object unpack(Object packed) {
    if (packed instanceof List<?> list) {
      return list.stream().map(SpecCodec::unpack).toList();
    }
    if (!(packed instanceof Object[] record)) {
      return packed;
    }
    Shape shape = shapeOf((String) record[0]);
    Object[] values = new Object[shape.accessors().size()];
    for (int i = 0; i < values.length; i++) {
      Class<?> type = shape.accessors().get(i).getReturnType();
      values[i] = type.isEnum() ? constantOf(type, record[i + 1]) : unpack(record[i + 1]);
    }
    try {
      return shape.constructor().newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot construct " + shape.name(), e);
    }
  }

  private static Object constantOf(Class<?> type, Object name) {
    for (Object constant : type.getEnumConstants()) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    throw new LinkageError(type.getName() + " has no " + name);
  }

  private static Shape shapeOf(String name) {
    return SHAPES.computeIfAbsent(name, SpecCodec::findShape);
  }

  private static Shape findShape(String name) {
    Class<?> type =
        Stream.of(KernelSpec.class, Condition.class)
            .flatMap(SpecCodec::recordsOf)
            .filter(record -> record.getSimpleName().equals(name))
            .findFirst()
            .orElseThrow(() -> new LinkageError("no spec holds a " + name));
    List<Method> accessors =
        Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    return new Shape(name, type.getConstructors()[0], accessors);
  }

  private static Stream<Class<?>> recordsOf(Class<?> type) {
    return type.isSealed()
        ? Arrays.stream(type.getPermittedSubclasses()).flatMap(SpecCodec::recordsOf)
        : Stream.of(type);
  }
}
