package dev.bellows.agent.internal.instrument;

import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.reader.FieldGuard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.TypeInitializer;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.auxiliary.AuxiliaryType;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.pool.TypePool;
import net.bytebuddy.utility.OpenedClassReader;
import org.jspecify.annotations.Nullable;

/**
 * Inlines advice into a class file, in one pass that copies all other methods unread. It loads none
 * of Spark's classes, so its lock is never held by a thread that waits for one of those.
 */
final class Weaver extends ClassVisitor {
  private static final ClassFileLocator FILES = ClassFileLocator.ForClassLoader.ofSystemLoader();
  private static final Outlines OUTLINES = new Outlines(FILES);
  private static final Map<Class<?>, Advice> ADVICE = new HashMap<>();

  /** The field that an advice needs in its class. */
  private static final Map<Class<?>, String> FIELDS =
      Map.of(
          EvaluateAdvice.class,
          EvaluateAdvice.STATE_FIELD,
          ReaderAdvice.GetFormatter.class,
          ReaderAdvice.GetFormatter.STATE_FIELD,
          ReaderAdvice.Parse.class,
          FieldGuard.FIELD);

  private final ClassReader original;
  private final List<Patch> patches;
  private final List<String> fields;
  private final Set<Patch> unfitted;

  private Weaver(ClassReader original, List<Patch> patches, ClassWriter woven) {
    super(OpenedClassReader.ASM_API, woven);
    this.original = original;
    this.patches = patches;
    unfitted = new LinkedHashSet<>(patches);
    fields =
        patches.stream()
            .map(patch -> FIELDS.get(patch.advice()))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
  }

  /**
   * Loads ByteBuddy, which takes some tenths of a second, while Spark is busy with its own start.
   */
  static synchronized void warmUp() throws IOException {
    advice(EvaluateAdvice.class);
    advice(CodegenAdvice.Generate.class);
    String name = Patch.class.getName();
    weave(
        List.of(new Patch(name, "equals", 1, LifecycleAdvice.SparkStarts.class, null)),
        FILES.locate(name).resolve());
  }

  /** Throws unless each patch fits a method. */
  static synchronized byte[] weave(List<Patch> patches, byte[] classFile) {
    ClassReader original = OpenedClassReader.of(classFile);
    ClassWriter woven = new ClassWriter(original, 0);
    Weaver weaver = new Weaver(original, patches, woven);
    original.accept(weaver, 0);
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
    Outlines.Method declared = new Outlines.Method(access, name, descriptor);
    // Bindings may share a superclass, which is patched once.
    Set<Class<?>> inlined = new HashSet<>();
    for (Patch patch : patches) {
      if (patch.fits(declared)) {
        code =
            inlined.add(patch.advice())
                ? inline(
                    advice(patch.advice()), OUTLINES.describe(original, fields, declared), code)
                : code;
        unfitted.remove(patch);
      }
    }
    return code;
  }

  @Override
  public void visitEnd() {
    for (String field : fields) {
      visitField(Outlines.FIELD_ACCESS, field, Outlines.FIELD_TYPE, null, null);
    }
    super.visitEnd();
  }

  private static MethodVisitor inline(Advice advice, MethodDescription method, MethodVisitor code) {
    TypeDescription type = method.getDeclaringType().asErasure();
    Implementation.Context addsNothing =
        Implementation.Context.Disabled.Factory.INSTANCE.make(
            type,
            new AuxiliaryType.NamingStrategy.Suffixing("unused"),
            TypeInitializer.None.INSTANCE,
            ClassFileVersion.JAVA_V17,
            ClassFileVersion.JAVA_V17,
            Implementation.Context.FrameGeneration.GENERATE);
    return advice.wrap(type, method, code, addsNothing, TypePool.Empty.INSTANCE, 0, 0);
  }

  private static Advice advice(Class<?> type) {
    return ADVICE.computeIfAbsent(
        type,
        unused -> {
          try {
            String name = type.getName();
            return Advice.to(OUTLINES.describe(name, FILES.locate(name).resolve()), FILES);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
