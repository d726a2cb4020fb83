package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.spark.PrivateMembers;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Advice for a method of Spark's, which the class itself has to declare: see {@link PatchedMethod}.
 *
 * @param arguments how many the method takes, or {@link #ANY_COUNT}
 * @param feature what is lost if the class cannot be patched; null if row data could then be shown,
 *     so that the whole agent is
 * @param field the one to add for advice that runs for each row, or null for an {@link Advice}
 */
record Patch(
    String className,
    String method,
    int arguments,
    Class<?> advice,
    @Nullable String feature,
    @Nullable String field) {
  static final int ANY_COUNT = -1;

  Patch(
      String className,
      String method,
      int arguments,
      Class<? extends Advice> advice,
      @Nullable String feature) {
    this(className, method, arguments, advice, feature, null);
  }

  /** The class's name with slashes, as a transformer is given it. */
  String internalName() {
    return className.replace('.', '/');
  }

  /** Scala makes a static method of a lambda, and passes its object as the first argument. */
  boolean isLambda() {
    return method.startsWith("$anonfun$");
  }

  boolean fits(int access, String name, String descriptor) {
    return PrivateMembers.isNamed(name, method)
        && (access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_BRIDGE))
            == (isLambda() ? Opcodes.ACC_STATIC : 0)
        && (arguments == ANY_COUNT || arguments == Type.getArgumentCount(descriptor));
  }
}
