package dev.bellows.agent.internal.instrument;

import static net.bytebuddy.matcher.ElementMatchers.isAbstract;
import static net.bytebuddy.matcher.ElementMatchers.isBridge;
import static net.bytebuddy.matcher.ElementMatchers.isStatic;
import static net.bytebuddy.matcher.ElementMatchers.isVirtual;
import static net.bytebuddy.matcher.ElementMatchers.nameEndsWith;
import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.not;
import static net.bytebuddy.matcher.ElementMatchers.takesArguments;

import dev.bellows.agent.internal.reader.Formatters;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDefinition;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.dynamic.scaffold.MethodGraph;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.matcher.ElementMatcher;
import net.bytebuddy.pool.TypePool;
import net.bytebuddy.utility.OpenedClassReader;
import org.jspecify.annotations.Nullable;

/**
 * Inlines advice into a class file. It reads types from their class files and loads none of
 * Spark's, so its lock is never held by a thread that waits for one of those.
 */
final class Weaver {
  private static final Map<Class<?>, Advice> ADVICE = new HashMap<>();

  /** The field that an advice needs in its class. */
  private static final Map<Class<?>, String> FIELDS =
      Map.of(
          EvaluateAdvice.class, EvaluateAdvice.STATE_FIELD,
          ReaderAdvice.class, ReaderAdvice.STATE_FIELD,
          FormatterAdvice.class, Formatters.GUARD_FIELD);

  private Weaver() {}

  /** Loads ByteBuddy, which takes most of a second, while Spark is busy with its own start. */
  static synchronized void warmUp() throws IOException {
    advice(EvaluateAdvice.class);
    advice(GenerateAdvice.class);
    advice(FormatterAdvice.class);
    advice(ReaderAdvice.class);
    String name = Patch.class.getName();
    weave(
        List.of(new Patch(name, "equals", 1, SparkStartAdvice.class)),
        classFiles().locate(name).resolve());
  }

  /** Returns null if the class declares none of the patched methods. */
  static synchronized byte @Nullable [] weave(List<Patch> patches, byte[] original) {
    String name = patches.get(0).className();
    ClassFileLocator files = classFiles(name, withFields(original, patches));
    TypePool pool = pool(files);
    TypeDescription type = pool.describe(name).resolve();
    List<Patch> fitting =
        patches.stream()
            .filter(patch -> !type.getDeclaredMethods().filter(methodsOf(patch)).isEmpty())
            .toList();
    if (fitting.isEmpty()) {
      return null;
    }
    // Redefining could add the fields too, but reads the class file of each type in a signature.
    DynamicType.Builder<?> builder =
        new ByteBuddy(ClassFileVersion.JAVA_V17)
            .with(TypeValidation.DISABLED)
            .with(new DeclaredMethods())
            .with(Implementation.Context.Disabled.Factory.INSTANCE)
            .decorate(type, files);
    for (Patch patch : fitting) {
      builder = builder.visit(advice(patch.advice()).on(methodsOf(patch)));
    }
    return builder.make(pool).getBytes();
  }

  private static byte[] withFields(byte[] original, List<Patch> patches) {
    List<String> fields =
        patches.stream()
            .map(patch -> FIELDS.get(patch.advice()))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (fields.isEmpty()) {
      return original;
    }
    ClassReader reader = OpenedClassReader.of(original);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(writer, 0);
    for (String field : fields) {
      writer.visitField(
          Modifier.PRIVATE | Modifier.TRANSIENT, field, "Ljava/lang/Object;", null, null);
    }
    return writer.toByteArray();
  }

  private static ElementMatcher<MethodDescription> methodsOf(Patch patch) {
    // Scala puts the class's name before that of a private method which an inner class calls.
    ElementMatcher.Junction<MethodDescription> methods =
        named(patch.method())
            .or(nameEndsWith("$$" + patch.method()))
            .and(not(isStatic().or(isAbstract()).or(isBridge())));
    return patch.arguments() == Patch.ANY_COUNT
        ? methods
        : methods.and(takesArguments(patch.arguments()));
  }

  private static Advice advice(Class<?> type) {
    return ADVICE.computeIfAbsent(
        type,
        unused -> Advice.to(pool(classFiles()).describe(type.getName()).resolve(), classFiles()));
  }

  private static ClassFileLocator classFiles() {
    return ClassFileLocator.ForClassLoader.ofSystemLoader();
  }

  private static ClassFileLocator classFiles(String name, byte[] classFile) {
    return new ClassFileLocator.Compound(ClassFileLocator.Simple.of(name, classFile), classFiles());
  }

  private static TypePool pool(ClassFileLocator files) {
    return TypePool.Default.WithLazyResolution.of(files);
  }

  /** ByteBuddy's own graphs ask whether each type in a signature is visible. */
  private static final class DeclaredMethods extends MethodGraph.Compiler.AbstractBase {
    @Override
    public MethodGraph.Linked compile(TypeDefinition type, TypeDescription viewPoint) {
      return new MethodGraph.Linked.Delegation(
          MethodGraph.Simple.of(type.getDeclaredMethods().filter(isVirtual())),
          MethodGraph.Empty.INSTANCE,
          Map.of());
    }
  }
}
