package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.spark.PrivateMembers;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * ByteBuddy advice to inline into a method of Spark's, which the class itself has to declare.
 *
 * @param arguments how many the method takes, or {@link #ANY_COUNT}
 * @param feature what is lost if the class cannot be patched; null if row data could then be shown,
 *     so that the whole agent is
 */
record Patch(
    String className, String method, int arguments, Class<?> advice, @Nullable String feature) {
  static final int ANY_COUNT = -1;

  boolean fits(Outlines.Method declared) {
    return PrivateMembers.isNamed(declared.name(), method)
        && (declared.access() & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_BRIDGE))
            == 0
        && (arguments == ANY_COUNT || arguments == Type.getArgumentCount(declared.descriptor()));
  }
}
