package dev.bellows.agent.internal.instrument;

import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.TOP;

import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Writes one of Spark's methods with advice around its code. That code stays in its method, so its
 * exceptions keep their stack traces.
 *
 * <pre>{@code
 * Object next = new TheAdvice().enter(this, arguments);
 * if (!(next instanceof Exit exit)) return next;
 * try { result = sparksCode; } catch (Throwable thrown) { return exit.threw(thrown); }
 * return exit.returned(result);
 * }</pre>
 *
 * <p>A method that is called for each row gets no new object, but for boxes that the JIT removes.
 * Its advice has two static methods instead, and keeps its state in a field of Spark's object:
 *
 * <pre>{@code
 * Object state = TheAdvice.prepare(this, field, className, method);
 * if (state != field) field = state;
 * Object next = TheAdvice.enter(state, method, first, second, third, fourth);
 * }</pre>
 */
final class PatchedMethod extends GeneratorAdapter {
  static final Type OBJECT = Type.getType(Object.class);

  private static final Type EXIT = Type.getType(Exit.class);
  private static final Type THROWABLE = Type.getType(Throwable.class);
  private static final int ARGUMENTS_OF_A_ROW = 4;

  private final Patch patch;
  private final Type owner;

  /** Knows the locals and the stack at the end of what has been written. */
  private final AnalyzerAdapter written;

  private final int next = newLocal(OBJECT);
  private final Label start = new Label();
  private final Label sparksCode = new Label();
  private final Label returned = new Label();
  private final Label end = new Label();
  private boolean startHasALine;

  PatchedMethod(Patch patch, AnalyzerAdapter written, int access, String name, String descriptor) {
    super(ASM9, written, access, name, descriptor);
    this.patch = patch;
    this.written = written;
    owner = Type.getObjectType(patch.internalName());
  }

  @Override
  public void visitCode() {
    super.visitCode();
    mark(start);
    if (patch.field() == null) {
      enterNewAdvice();
    } else {
      enterRowAdvice(patch.field());
    }
    dup();
    storeLocal(next);
    dup();
    instanceOf(EXIT);
    ifZCmp(EQ, end);
    pop();
    mark(sparksCode);
  }

  /** Spark's errors also come out of advice, and their stack traces then show the first line. */
  @Override
  public void visitLineNumber(int line, Label label) {
    if (!startHasALine) {
      startHasALine = true;
      super.visitLineNumber(line, start);
    }
    super.visitLineNumber(line, label);
  }

  /**
   * Each return becomes a jump to the end, which lies outside all of Spark's {@code try} blocks.
   */
  @Override
  public void visitInsn(int opcode) {
    if (opcode < IRETURN || opcode > RETURN) {
      super.visitInsn(opcode);
    } else if (written.stack.size() == getReturnType().getSize()) {
      valueOf(getReturnType());
      goTo(returned);
    } else {
      throw new LinkageError(getName() + " returns in the middle of an expression");
    }
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    Label threw = new Label();
    // The last in the table, so that Spark's own handlers come first.
    visitTryCatchBlock(sparksCode, threw, threw, null);
    landWith(THROWABLE, threw);
    callExit("Object threw(Throwable)");
    goTo(end);
    landWith(OBJECT, returned);
    callExit("Object returned(Object)");
    landWith(OBJECT, end);
    unbox(getReturnType());
    returnValue();
    super.visitMaxs(maxStack, maxLocals);
  }

  private void enterNewAdvice() {
    Type advice = Type.getType(patch.advice());
    loadArgArray();
    storeLocal(next);
    newInstance(advice);
    dup();
    invokeConstructor(advice, Method.getMethod("void <init>()"));
    if (patch.isLambda()) {
      loadArg(0);
    } else {
      loadThis();
    }
    loadLocal(next);
    invokeVirtual(advice, Method.getMethod("Object enter(Object, Object[])"));
    Type[] types = getArgumentTypes();
    for (int i = 0; i < types.length; i++) {
      loadLocal(next);
      checkCast(Type.getType(Object[].class));
      push(i);
      arrayLoad(OBJECT);
      unbox(types[i]);
      storeArg(i);
    }
  }

  private void enterRowAdvice(String field) {
    Type advice = Type.getType(patch.advice());
    loadThis();
    loadField(field);
    push(patch.className());
    push(patch.method());
    invokeStatic(advice, Method.getMethod("Object prepare(Object, Object, String, String)"));
    storeLocal(next);
    keepState(field);
    loadLocal(next);
    push(patch.method());
    Type[] types = getArgumentTypes();
    for (int i = 0; i < ARGUMENTS_OF_A_ROW; i++) {
      if (i < types.length) {
        loadArg(i);
        valueOf(types[i]);
      } else {
        push((String) null);
      }
    }
    invokeStatic(
        advice, Method.getMethod("Object enter(Object, String, Object, Object, Object, Object)"));
  }

  /** Threads may share Spark's object, so a state that has not changed is not written. */
  private void keepState(String field) {
    Object[] locals = written.locals.stream().filter(type -> !type.equals(TOP)).toArray();
    Label kept = new Label();
    loadLocal(next);
    loadField(field);
    ifCmp(OBJECT, EQ, kept);
    loadThis();
    loadLocal(next);
    putField(owner, field, OBJECT);
    mark(kept);
    written.visitFrame(F_NEW, locals.length, locals, 0, new Object[0]);
  }

  private void loadField(String field) {
    loadThis();
    getField(owner, field, OBJECT);
  }

  private void landWith(Type onStack, Label label) {
    mark(label);
    visitFrame(F_NEW, 0, new Object[0], 1, new Object[] {onStack.getInternalName()});
  }

  private void callExit(String method) {
    loadLocal(next);
    checkCast(EXIT);
    swap();
    invokeVirtual(EXIT, Method.getMethod(method));
  }
}
