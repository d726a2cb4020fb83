package dev.bellows.agent.internal.instrument;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;

/**
 * Puts patches into a class file, in one pass that copies all other methods unread. It loads none
 * of Spark's classes. It uses plain ASM, since loading a library of advice would cost each JVM's
 * start about a quarter of a second.
 */
final class Weaver extends ClassVisitor {
  /** Such a field changes no serial form. */
  private static final int FIELD_ACCESS = Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT;

  private final List<Patch> patches;
  private final Set<Patch> unfitted;
  private final Set<String> fields = new LinkedHashSet<>();

  private Weaver(List<Patch> patches, ClassWriter woven) {
    super(Opcodes.ASM9, woven);
    this.patches = patches;
    unfitted = new LinkedHashSet<>(patches);
  }

  /** Throws unless each patch fits a method. */
  static byte[] weave(List<Patch> patches, byte[] classFile) {
    ClassReader original = new ClassReader(classFile);
    ClassWriter woven = new ClassWriter(original, 0);
    Weaver weaver = new Weaver(patches, woven);
    original.accept(weaver, ClassReader.EXPAND_FRAMES);
    if (!weaver.unfitted.isEmpty()) {
      throw new NoSuchMethodError(
          weaver.unfitted.stream().map(Patch::method).collect(joining(", ")));
    }
    return woven.toByteArray();
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
    // Bindings may share a superclass, which is patched once.
    Set<Class<?>> applied = new HashSet<>();
    for (Patch patch : patches) {
      if (!patch.fits(access, name, descriptor)) {
        continue;
      }
      unfitted.remove(patch);
      if (patch.field() != null) {
        fields.add(patch.field());
      }
      if (applied.add(patch.advice())) {
        AnalyzerAdapter written =
            new AnalyzerAdapter(patch.internalName(), access, name, descriptor, code);
        code = new PatchedMethod(patch, written, access, name, descriptor);
      }
    }
    return code;
  }

  @Override
  public void visitEnd() {
    for (String field : fields) {
      visitField(FIELD_ACCESS, field, PatchedMethod.OBJECT.getDescriptor(), null, null);
    }
    super.visitEnd();
  }
}
