package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.benchmarks.internal.reflection.ReflectedLibrary;
import java.lang.invoke.MethodHandle;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** SafeRE, through constant method handles. */
final class SafeRe {
  private static final ReflectedLibrary LIBRARY = new ReflectedLibrary("SafeRE", "org.safere");
  private static final Class<?> INPUT = LIBRARY.type("Utf8Input");
  private static final MethodHandle COMPILE = LIBRARY.method("Pattern", "compile", String.class);
  private static final MethodHandle WRAP =
      LIBRARY.method("Utf8Input", "trusted", byte[].class, int.class, int.class);
  private static final MethodHandle HAS_MATCH = LIBRARY.method("Pattern", "find", INPUT);
  private static final MethodHandle BYTE_MATCHER = LIBRARY.method("Pattern", "matcher", INPUT);
  private static final MethodHandle FIND = LIBRARY.method("Utf8Matcher", "find");
  private static final MethodHandle START = LIBRARY.method("Utf8Matcher", "start", int.class);
  private static final MethodHandle END = LIBRARY.method("Utf8Matcher", "end", int.class);
  private static final MethodHandle TEXT_MATCHER =
      LIBRARY.method("Pattern", "matcher", CharSequence.class);
  private static final MethodHandle REPLACE_ALL =
      LIBRARY.method("Matcher", "replaceAll", String.class);

  private SafeRe() {}

  static Rows.@Nullable Answer answer(Workload workload) {
    Object pattern = Peers.REGEX_FUNCTIONS.contains(workload.function()) ? compile(workload) : null;
    if (pattern == null) {
      return null;
    }
    return (bytes, from, to) -> {
      try {
        return switch (workload.function()) {
          case RLIKE -> (boolean) HAS_MATCH.invokeExact(pattern, wrap(bytes, from, to)) ? 1 : 0;
          case EXTRACT -> extract(pattern, wrap(bytes, from, to));
          default -> replace(pattern, Stock.decode(bytes, from, to));
        };
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    };
  }

  private static @Nullable Object compile(Workload workload) {
    try {
      return (Object) COMPILE.invokeExact((Object) workload.pattern());
    } catch (PatternSyntaxException unsupported) {
      return null;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object wrap(byte[] bytes, int from, int to) throws Throwable {
    return (Object) WRAP.invokeExact((Object) bytes, from, to - from);
  }

  private static int extract(Object pattern, Object input) throws Throwable {
    Object matcher = (Object) BYTE_MATCHER.invokeExact(pattern, input);
    return (boolean) FIND.invokeExact(matcher)
        ? (int) END.invokeExact(matcher, Workload.GROUP)
            - (int) START.invokeExact(matcher, Workload.GROUP)
        : 0;
  }

  private static int replace(Object pattern, Object row) throws Throwable {
    Object matcher = (Object) TEXT_MATCHER.invokeExact(pattern, row);
    Object result = (Object) REPLACE_ALL.invokeExact(matcher, (Object) Workload.REPLACEMENT);
    return result.toString().getBytes(UTF_8).length;
  }
}
