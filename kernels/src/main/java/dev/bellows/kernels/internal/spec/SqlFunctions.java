package dev.bellows.kernels.internal.spec;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Gathers the functions that the {@link KernelSpec}s declare. */
public final class SqlFunctions {
  private static final List<SqlFunction> ALL = gather();

  private SqlFunctions() {}

  public static List<SqlFunction> all() {
    return ALL;
  }

  private static List<SqlFunction> gather() {
    List<SqlFunction> functions = new ArrayList<>();
    for (Class<?> spec : KernelSpec.class.getPermittedSubclasses()) {
      for (Field constant : spec.getFields()) {
        if (constant.getType() == SqlFunction.class) {
          functions.add(valueOf(constant));
        }
      }
    }
    return List.copyOf(functions);
  }

  private static SqlFunction valueOf(Field constant) {
    try {
      return (SqlFunction) constant.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
