package dev.bellows.agent.internal.runtime.evaluator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Makes Spark's strings.
 *
 * <p>From Spark 4 on, the constructor of {@code UTF8String} writes four volatile fields, and each
 * write is a memory fence. That takes longer than finding and copying a short piece. So there a
 * string is a field-by-field copy of one that is never used, with its own bytes put in.
 */
public final class Strings {
  private static final UTF8String PROTOTYPE = UTF8String.fromBytes(new byte[1]);

  /** Null where the constructor is as quick, or the class is not as expected. */
  private static final @Nullable Copier COPIER = Copier.find();

  private static final boolean COPIES = COPIER != null && copiesRight();

  private Strings() {}

  public static UTF8String of(byte[] bytes, int start, int length) {
    return COPIES ? copy(bytes, start, length) : UTF8String.fromBytes(bytes, start, length);
  }

  static UTF8String of(byte[] bytes) {
    return of(bytes, 0, bytes.length);
  }

  /**
   * It reads {@link #COPIER} itself, so that the handles are constants even where the JIT compiles
   * this method alone. Passed in, they make it several times slower there.
   */
  private static UTF8String copy(byte[] bytes, int start, int length) {
    Copier copier = requireNonNull(COPIER);
    UTF8String string;
    try {
      string = (UTF8String) (Object) copier.copy().invokeExact(PROTOTYPE);
    } catch (Error error) {
      throw error;
    } catch (Throwable notCloneable) {
      throw new IllegalStateException(notCloneable);
    }
    copier.base().set(string, (Object) bytes);
    copier.offset().set(string, (long) Platform.BYTE_ARRAY_OFFSET + start);
    copier.numBytes().set(string, length);
    return string;
  }

  private static boolean copiesRight() {
    try {
      UTF8String trial = copy("x\u00e9\u00e9".getBytes(UTF_8), 1, 4);
      return PROTOTYPE.numBytes() == 1
          && trial.numChars() == 2
          && trial.toString().equals("\u00e9\u00e9");
    } catch (RuntimeException otherRelease) {
      return false;
    }
  }

  /** A record, because the JIT folds the fields of a constant one. */
  private record Copier(MethodHandle copy, VarHandle base, VarHandle offset, VarHandle numBytes) {
    static @Nullable Copier find() {
      if (Arrays.stream(UTF8String.class.getDeclaredFields())
          .noneMatch(field -> Modifier.isVolatile(field.getModifiers()))) {
        return null;
      }
      try {
        MethodHandles.Lookup lookup =
            MethodHandles.privateLookupIn(UTF8String.class, MethodHandles.lookup());
        return new Copier(
            lookup.findSpecial(
                Object.class, "clone", MethodType.methodType(Object.class), UTF8String.class),
            lookup.findVarHandle(UTF8String.class, "base", Object.class),
            lookup.findVarHandle(UTF8String.class, "offset", long.class),
            lookup.findVarHandle(UTF8String.class, "numBytes", int.class));
      } catch (ReflectiveOperationException | RuntimeException otherRelease) {
        return null;
      }
    }
  }
}
