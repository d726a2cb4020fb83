package dev.bellows.agent.internal.instrument;

import static java.lang.invoke.MethodType.methodType;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

public class PatchedMethodTest {
  private static final String FIELD = "state";
  private static final List<Object> SEEN = new ArrayList<>();

  public interface Division {
    long divide(long dividend, int divisor);
  }

  /** Has a loop at its first instruction, a handler of its own, and several returns. */
  public static final class Subject implements Division {
    @Override
    public long divide(long dividend, int divisor) {
      while (dividend > 100) {
        dividend -= 100;
      }
      try {
        return dividend / divisor;
      } catch (ArithmeticException byZero) {
        if (dividend == 0) {
          throw byZero;
        }
        return -1;
      }
    }
  }

  public static final class Watching extends Advice {
    @Override
    void before() {
      SEEN.add(List.of(arguments));
      arguments[1] = arguments[1].equals(1) ? 2 : arguments[1];
      throw new IllegalStateException("dropped");
    }

    @Override
    Object after(Object result) {
      SEEN.add(result);
      return 1000 / (Long) result;
    }
  }

  public static final class Failing extends Advice {
    @Override
    public Object returned(Object result) {
      throw new ArithmeticException("from the advice");
    }

    @Override
    public Object threw(Throwable thrown) {
      return 7L;
    }
  }

  /** Answers every call but an object's first. */
  public static final class ForEachRow {
    public static Object prepare(Object self, Object state, String className, String method) {
      return state == null ? Exit.UNCHANGED : className + "." + method;
    }

    public static Object enter(
        Object state, String method, Object first, Object second, Object third, Object fourth) {
      if (second.equals(-1)) {
        throw new ArithmeticException();
      }
      SEEN.add(Arrays.asList(state, first, second, third, fourth));
      return state instanceof Exit ? state : first;
    }

    private ForEachRow() {}
  }

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  @Test
  void adviceSeesAndChangesArgumentsAndResults() throws Exception {
    Division patched = subjectWith(Watching.class, null);

    assertThat(patched.divide(220, 1)).isEqualTo(100);
    assertThat(patched.divide(5, 0)).isEqualTo(-1000);
    assertThat(SEEN).containsExactly(List.of(220L, 1), 10L, List.of(5L, 0), -1L);
  }

  @Test
  void theResultStandsIfAdviceThrowsAfterIt() throws Exception {
    assertThat(subjectWith(Watching.class, null).divide(3, 4)).isZero();
  }

  @Test
  void anExceptionKeepsItsStackTrace() throws Exception {
    assertThat(topOfTheTrace(subjectWith(Watching.class, null)))
        .isEqualTo(topOfTheTrace(new Subject()));
  }

  @Test
  void anExceptionFromAdviceShowsALineOfTheMethod() throws Exception {
    Division patched = subjectWith(ForEachRow.class, FIELD);

    assertThatThrownBy(() -> patched.divide(1, -1))
        .satisfies(
            thrown -> assertThat(thrown.getStackTrace()[1].getMethodName()).isEqualTo("divide"))
        .satisfies(thrown -> assertThat(thrown.getStackTrace()[1].getLineNumber()).isPositive());
  }

  /** Woven code names these by strings, so no compiler checks them. */
  @Test
  void eachPatchsAdviceHasWhatWovenCodeCalls() throws Throwable {
    Lookup ofSpark = MethodHandles.publicLookup();
    MethodType prepare =
        methodType(Object.class, Object.class, Object.class, String.class, String.class);
    MethodType enter = MethodType.genericMethodType(6).changeParameterType(1, String.class);
    for (Patch patch :
        Patches.byClassName("4.1").values().stream().flatMap(List::stream).toList()) {
      if (patch.field() == null) {
        assertThat(ofSpark.findConstructor(patch.advice(), methodType(void.class)).invoke())
            .isInstanceOf(Advice.class);
      } else {
        assertThatNoException()
            .isThrownBy(() -> ofSpark.findStatic(patch.advice(), "prepare", prepare));
        assertThatNoException()
            .isThrownBy(() -> ofSpark.findStatic(patch.advice(), "enter", enter));
      }
    }
  }

  @Test
  void whatAnExitThrowsMeetsNoHandlerOfTheMethod() throws Exception {
    Division patched = subjectWith(Failing.class, null);

    assertThatThrownBy(() -> patched.divide(6, 3)).hasMessage("from the advice");
    assertThat(patched.divide(0, 0)).isEqualTo(7);
  }

  @Test
  void adviceForRowsKeepsItsStateInAFieldThatIsNotSerialized() throws Exception {
    Division patched = subjectWith(ForEachRow.class, FIELD);

    assertThat(patched.divide(6, 3)).isEqualTo(2);
    assertThat(patched.divide(6, 0)).isEqualTo(6);
    assertThat(SEEN)
        .containsExactly(
            Arrays.asList(Exit.UNCHANGED, 6L, 3, null, null),
            Arrays.asList(Subject.class.getName() + ".divide", 6L, 0, null, null));
    assertThat(patched.getClass().getDeclaredField(FIELD).getModifiers())
        .isEqualTo(Modifier.PRIVATE | Modifier.TRANSIENT);
  }

  /**
   * A vendor's Spark may have any code in a patched method, and a class that is not valid fails the
   * job.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "org.apache.spark.SparkContext",
        "org.apache.spark.scheduler.DAGScheduler",
        "org.apache.spark.sql.catalyst.csv.UnivocityParser",
        "org.apache.spark.sql.catalyst.expressions.Cast",
        "org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext",
        "org.apache.spark.sql.catalyst.json.JacksonParser",
        "org.apache.spark.sql.catalyst.util.DateTimeUtils$",
        "org.apache.spark.sql.execution.SQLExecution$",
        "org.apache.spark.sql.execution.vectorized.OnHeapColumnVector",
        "org.apache.spark.util.Utils$"
      })
  void theJvmVerifiesAnyOfSparksMethodsWithEitherKindOfAdvice(String className) throws Exception {
    byte[] original = classFile(className);
    ClassNode type = new ClassNode();
    new ClassReader(original).accept(type, ClassReader.SKIP_CODE);
    int unfit = Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_BRIDGE;
    List<String> methods =
        type.methods.stream()
            .filter(method -> (method.access & unfit) == 0 && !method.name.equals("<init>"))
            .map(method -> method.name)
            .toList();
    assertThat(methods).hasSizeGreaterThan(5);

    for (Class<?> advice : List.of(Watching.class, ForEachRow.class)) {
      String field = advice == ForEachRow.class ? FIELD : null;
      List<Patch> patches =
          methods.stream()
              .map(method -> new Patch(className, method, Patch.ANY_COUNT, advice, "", field))
              .toList();

      // Reflection links a class, and so verifies it.
      assertThat(define(className, Weaver.weave(patches, original)).getDeclaredMethods())
          .hasSizeGreaterThanOrEqualTo(methods.size());
    }
  }

  private static String topOfTheTrace(Division division) {
    try {
      return "returned " + division.divide(0, 0);
    } catch (ArithmeticException thrown) {
      StackTraceElement[] frames = thrown.getStackTrace();
      return frames[0].getMethodName() + frames[0].getLineNumber() + frames[1].getMethodName();
    }
  }

  private static Division subjectWith(Class<?> advice, String field) throws Exception {
    String name = Subject.class.getName();
    byte[] woven =
        Weaver.weave(List.of(new Patch(name, "divide", 2, advice, "", field)), classFile(name));
    return (Division) define(name, woven).getConstructor().newInstance();
  }

  private static Class<?> define(String name, byte[] classFile) {
    return new ClassLoader() {
      final Class<?> defined = defineClass(name, classFile, 0, classFile.length);
    }.defined;
  }

  private static byte[] classFile(String className) throws IOException {
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(className.replace('.', '/') + ".class")) {
      return in.readAllBytes();
    }
  }
}
