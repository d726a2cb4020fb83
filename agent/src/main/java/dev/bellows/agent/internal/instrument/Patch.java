package dev.bellows.agent.internal.instrument;

import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/**
 * ByteBuddy advice to inline into a method of Spark's, which the class itself has to declare.
 *
 * @param arguments how many the method takes, or {@link #ANY_COUNT}
 */
record Patch(String className, String method, int arguments, Class<?> advice) {
  static final int ANY_COUNT = -1;

  boolean fits(Outlines.Method declared) {
    // Scala puts the class's name before that of a private method which an inner class calls.
    return (declared.name().equals(method) || declared.name().endsWith("$$" + method))
        && (declared.access() & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_BRIDGE))
            == 0
        && (arguments == ANY_COUNT || arguments == Type.getArgumentCount(declared.descriptor()));
  }
}
