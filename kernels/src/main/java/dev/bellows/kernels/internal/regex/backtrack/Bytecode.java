package dev.bellows.kernels.internal.regex.backtrack;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes and loads one subclass of {@link Routine}. Objects that its code uses become static final
 * fields, which the JIT compiler folds. No text of a pattern gets into it.
 */
final class Bytecode {
  /** HotSpot does not compile a longer method. */
  private static final int LONGEST_METHOD = 8000;

  private static final String NAME = Type.getInternalName(Routine.class) + "$Generated";

  private static final Map<String, Method> METHODS = new ConcurrentHashMap<>();

  final MethodVisitor code;

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final List<Object> constants = new ArrayList<>();

  Bytecode() {
    String parent = Type.getInternalName(Routine.class);
    writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, parent, null);
    MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);
    String signature = Type.getMethodDescriptor(method(Routine.class, "run"));
    code = writer.visitMethod(0, "run", signature, null, null);
  }

  /** Pushes a number or an object. */
  void constant(Object value) {
    if (value instanceof Number) {
      code.visitLdcInsn(value);
      return;
    }
    if (!constants.contains(value)) {
      constants.add(value);
    }
    field(code, Opcodes.GETSTATIC, constants.indexOf(value));
  }

  /** Calls the one method of that name, on operands that are pushed already. */
  void call(Class<?> owner, String name) {
    call(code, method(owner, name));
  }

  boolean isTooLong() {
    Label end = new Label();
    code.visitLabel(end);
    return end.getOffset() >= LONGEST_METHOD;
  }

  /** An instance of the finished class, which goes when nothing refers to it; or empty. */
  Optional<Routine> load() throws ReflectiveOperationException {
    if (isTooLong()) {
      return Optional.empty();
    }
    code.visitMaxs(0, 0);
    writeInitializer();
    Class<?> generated =
        MethodHandles.lookup()
            .defineHiddenClassWithClassData(writer.toByteArray(), constants, true)
            .lookupClass();
    return Optional.of(generated.asSubclass(Routine.class).getDeclaredConstructor().newInstance());
  }

  /** What the initializer of a generated class calls for each field. */
  static Object constantAt(MethodHandles.Lookup generated, int index)
      throws IllegalAccessException {
    return MethodHandles.classDataAt(generated, "_", Object.class, index);
  }

  private void writeInitializer() throws NoSuchMethodException {
    MethodVisitor initializer =
        writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    for (int index = 0; index < constants.size(); index++) {
      Type type = Type.getType(constants.get(index).getClass());
      writer.visitField(
          Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + index, type.getDescriptor(), null, null);
      call(initializer, MethodHandles.class.getMethod("lookup"));
      initializer.visitLdcInsn(index);
      call(initializer, method(Bytecode.class, "constantAt"));
      initializer.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
      field(initializer, Opcodes.PUTSTATIC, index);
    }
    initializer.visitInsn(Opcodes.RETURN);
    initializer.visitMaxs(0, 0);
  }

  private void field(MethodVisitor in, int opcode, int index) {
    in.visitFieldInsn(
        opcode, NAME, "c" + index, Type.getDescriptor(constants.get(index).getClass()));
  }

  private static void call(MethodVisitor in, Method method) {
    in.visitMethodInsn(
        Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        Type.getInternalName(method.getDeclaringClass()),
        method.getName(),
        Type.getMethodDescriptor(method),
        false);
  }

  private static Method method(Class<?> owner, String name) {
    return METHODS.computeIfAbsent(
        owner.getName() + '.' + name,
        key ->
            Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow());
  }
}
