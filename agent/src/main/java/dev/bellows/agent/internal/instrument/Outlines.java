package dev.bellows.agent.internal.instrument;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.pool.TypePool;
import net.bytebuddy.utility.OpenedClassReader;

/**
 * Describes types to ByteBuddy without loading them, by their <em>outline</em>: a class file with
 * only the supertypes. Advice needs no more, and Spark's classes have hundreds of methods each.
 * Parsing them all would slow each JVM's start.
 */
final class Outlines implements ClassFileLocator {
  static final String FIELD_TYPE = "Ljava/lang/Object;";

  /** Such a field changes no serial form. */
  static final int FIELD_ACCESS = Modifier.PRIVATE | Modifier.TRANSIENT;

  private final ClassFileLocator files;
  private final Map<String, Resolution> known = new HashMap<>();

  /** A method as its class file declares it. */
  record Method(int access, String name, String descriptor) {}

  Outlines(ClassFileLocator files) {
    this.files = files;
  }

  /** A class as this file has it, and the types that it names by their outlines. */
  TypeDescription describe(String name, byte[] classFile) {
    ClassFileLocator both =
        new ClassFileLocator.Compound(ClassFileLocator.Simple.of(name, classFile), this);
    return TypePool.Default.WithLazyResolution.of(both).describe(name).resolve();
  }

  /** One method of a class that also has these fields. */
  MethodDescription describe(ClassReader owner, List<String> fields, Method method) {
    ClassWriter outline = outlineOf(owner);
    fields.forEach(field -> outline.visitField(FIELD_ACCESS, field, FIELD_TYPE, null, null));
    outline.visitMethod(method.access(), method.name(), method.descriptor(), null, null);
    return describe(owner.getClassName().replace('/', '.'), outline.toByteArray())
        .getDeclaredMethods()
        .getOnly();
  }

  @Override
  public Resolution locate(String name) throws IOException {
    // The annotations of an advice, and their enums, are of no use without their members.
    if (name.startsWith(ClassFileVersion.class.getPackageName())) {
      return files.locate(name);
    }
    Resolution outline = known.get(name);
    if (outline == null) {
      Resolution file = files.locate(name);
      outline =
          file.isResolved()
              ? new Resolution.Explicit(
                  outlineOf(OpenedClassReader.of(file.resolve())).toByteArray())
              : file;
      known.put(name, outline);
    }
    return outline;
  }

  @Override
  public void close() throws IOException {
    files.close();
  }

  private static ClassWriter outlineOf(ClassReader type) {
    ClassWriter outline = new ClassWriter(0);
    outline.visit(
        Opcodes.V17,
        type.getAccess(),
        type.getClassName(),
        null,
        type.getSuperName(),
        type.getInterfaces());
    return outline;
  }
}
