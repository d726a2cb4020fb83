package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.kernels.internal.scan.ByteClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes a hot routine as a method of its own. The steps are the {@link Interpreter}'s, and call
 * the same code. What it gains is that operands are constants, nothing is dispatched, and each
 * branch is profiled and predicted for this pattern alone.
 */
final class RoutineGenerator {
  /** A short fixed count is quicker as that many tests than as a loop. */
  private static final int LONGEST_UNROLLED = 4;

  /** The method's local variables after {@code this}, in order. */
  private enum Local {
    STATE,
    ROW,
    AT,
    TO,
    BASE,
    RUN_START,
    RUN_LIMIT
  }

  private final Bytecode out = new Bytecode();
  private final MethodVisitor code = out.code;
  private final Label fail = new Label();
  private final Map<Op, Label> labels = new HashMap<>();
  private final Deque<Op> unwritten = new ArrayDeque<>();
  private final List<Op> resumable = new ArrayList<>();

  private RoutineGenerator() {}

  /** Empty if the method would be too long, or this JVM does not let us define a class. */
  static Optional<Routine> generate(Op entry) {
    try {
      return new RoutineGenerator().write(entry);
    } catch (ReflectiveOperationException | SecurityException | LinkageError refused) {
      return Optional.empty();
    }
  }

  private Optional<Routine> write(Op entry) throws ReflectiveOperationException {
    callState("top");
    store(Local.BASE);
    jump(Opcodes.GOTO, entry);
    while (!unwritten.isEmpty()) {
      if (out.isTooLong()) {
        return Optional.empty();
      }
      Op op = unwritten.pop();
      code.visitLabel(label(op));
      if (op.kind == Op.MATCH) {
        callState("unwind", Local.BASE);
        push(Local.AT);
        code.visitInsn(Opcodes.IRETURN);
      } else {
        writeStep(op);
        jump(Opcodes.GOTO, op.next);
      }
      if (op.id != Op.NO_ID) {
        resumable.add(op);
      }
    }
    writeFailure();
    return out.load();
  }

  private void writeStep(Op op) {
    switch (op.kind) {
      case Op.LITERAL -> {
        callRoutine("hasLiteral", Local.TO, op.min, op.value, op.mask);
        advanceOrFail(op.min);
      }
      case Op.CHARACTER -> writeCharacter(op.chars);
      case Op.POSSESSIVE_RUN, Op.GREEDY_RUN -> writeRun(op);
      case Op.BACK_REFERENCE -> {
        callState("takeCaptured", op.slot, op.caseRule, Local.AT);
        moveOrFail();
      }
      case Op.ITERATE -> {
        callState("mayIterate", op.id, op.slot, Local.AT);
        advanceOrFail(0);
      }
      case Op.KEEP -> callState("keep", op.slot, Local.AT);
      case Op.ANCHOR -> {
        if (op.anchor.looksAtWords()) {
          callState(
              "hasWordBoundary", Local.ROW, Local.AT, op.anchor == Anchor.WORD_BOUNDARY ? 1 : 0);
        } else {
          callState("holds", op.anchor, Local.AT);
        }
        advanceOrFail(0);
      }
      case Op.LEAVE_IF_EMPTY -> {
        callState("isAt", op.slot, Local.AT);
        jump(Opcodes.IFNE, op.other);
      }
      case Op.FORK -> {
        callState("spend", 1);
        jumpIfLacks(op.nextBytes, label(op.other));
        jumpIfLacks(op.otherBytes, label(op.next));
        callState("push", op.id, Local.AT, 0);
      }
      case Op.LAZY_RUN -> writeCall("takeLazily", op);
      case Op.SAVE -> callState("save", op.id, op.slot, Local.AT);
      case Op.LOOK_AHEAD, Op.LOOK_BEHIND -> writeLook(op);
      case Op.ATOMIC, Op.REST -> {
        // A call from here has one target, which the JIT compiler can bind or inline.
        callState("takeStep");
        advanceOrFail(0);
        callState("routine", op.body);
        push(Local.STATE, Local.ROW, Local.AT, Local.TO);
        out.call(Routine.class, "run");
        moveOrFail();
      }
      default -> writeCall("step", op);
    }
  }

  /** The byte beside the position settles most look-arounds, without a call of the body. */
  private void writeLook(Op op) {
    Label bodyFails = op.negated ? label(op.next) : fail;
    if (op.kind == Op.LOOK_AHEAD) {
      jumpIfLacks(op.otherBytes, bodyFails);
    } else if (op.min > 0) {
      callState("lacksBefore", Local.ROW, Local.AT, op.otherBytes);
      code.visitJumpInsn(Opcodes.IFNE, bodyFails);
    }
    writeCall("look", op);
  }

  private void writeCharacter(CharClass chars) {
    if (chars.ascii()) {
      takeByteOrJump(chars.members(), Local.TO, fail);
    } else {
      push(chars, Local.ROW, Local.AT, Local.TO);
      out.call(CharClass.class, "takeOne");
      moveOrFail();
    }
  }

  private void writeRun(Op op) {
    boolean unrolled = op.max <= LONGEST_UNROLLED && (op.min == op.max || op.chars.ascii());
    if (!unrolled && !op.chars.countsBytes(op.min, op.max)) {
      writeCall("takeRun", op);
      return;
    }
    push(Local.AT);
    store(Local.RUN_START);
    if (unrolled) {
      writeShortRun(op);
    } else {
      writeLongRun(op);
    }
    if (op.notedRun != Op.NO_ID) {
      callState("lastUntried", op.notedRun, Local.RUN_START, Local.AT);
      store(Local.AT);
    }
    if (op.kind == Op.GREEDY_RUN) {
      push(Local.STATE, op.id, op.nextBytes, Local.AT, Local.RUN_START, op.min);
      code.visitInsn(Opcodes.IADD);
      out.call(Backtracker.class, "giveBack");
      moveOrFail();
    }
  }

  private void writeShortRun(Op op) {
    Label done = new Label();
    for (int taken = 0; taken < op.max; taken++) {
      if (taken < op.min) {
        writeCharacter(op.chars);
      } else {
        takeByteOrJump(op.chars.members(), Local.TO, done);
      }
    }
    code.visitLabel(done);
  }

  private void writeLongRun(Op op) {
    push(Local.AT, Local.TO, op.max);
    out.call(CharClass.class, "limit");
    store(Local.RUN_LIMIT);
    Label done = new Label();
    ByteClass stops = op.chars.stops();
    if (stops != null) {
      push(stops, Local.ROW, Local.AT, Local.RUN_LIMIT);
      out.call(ByteClass.class, "find");
      store(Local.AT);
    } else {
      Label again = new Label();
      Label stopped = new Label();
      code.visitLabel(again);
      takeByteOrJump(op.chars.members(), Local.RUN_LIMIT, stopped);
      code.visitJumpInsn(Opcodes.GOTO, again);
      code.visitLabel(stopped);
    }
    if (!op.chars.ascii() && (stops != null || !op.chars.bytewise())) {
      push(op.chars, Local.ROW, Local.AT, Local.RUN_LIMIT);
      out.call(CharClass.class, "surelyEnds");
      code.visitJumpInsn(Opcodes.IFNE, done);
      push(op.chars, Local.ROW, Local.AT, Local.RUN_LIMIT);
      out.call(CharClass.class, "passBytes");
      store(Local.AT);
    }
    code.visitLabel(done);
    callState("tookBytes", Local.RUN_START, Local.AT, op.min);
    advanceOrFail(0);
  }

  private void takeByteOrJump(boolean[] members, Local limit, Label otherwise) {
    push(Local.AT, limit);
    code.visitJumpInsn(Opcodes.IF_ICMPGE, otherwise);
    lookUpByte(members);
    code.visitJumpInsn(Opcodes.IFEQ, otherwise);
    code.visitIincInsn(index(Local.AT), 1);
  }

  /** {@link Routine#lacks}, written out so that its branches are profiled for this place alone. */
  private void jumpIfLacks(boolean[] bytes, Label target) {
    Label atEnd = new Label();
    push(Local.AT, Local.TO);
    code.visitJumpInsn(Opcodes.IF_ICMPGE, atEnd);
    lookUpByte(bytes);
    code.visitJumpInsn(Opcodes.IFEQ, target);
    code.visitLabel(atEnd);
  }

  /** Pushes {@code table[row[at] & 0xFF]}. */
  private void lookUpByte(boolean[] table) {
    push(table, Local.ROW, Local.AT);
    code.visitInsn(Opcodes.BALOAD);
    push(0xFF);
    code.visitInsn(Opcodes.IAND);
    code.visitInsn(Opcodes.BALOAD);
  }

  /** Takes the newest frame, and goes on with the way that it has left to try. */
  private void writeFailure() {
    resumable.sort(Comparator.comparingInt(op -> op.id));
    Label none = new Label();
    Label[] resumes = resumable.stream().map(op -> new Label()).toArray(Label[]::new);
    code.visitLabel(fail);
    if (!resumable.isEmpty()) {
      callState("pop", Local.BASE);
      code.visitLookupSwitchInsn(none, resumable.stream().mapToInt(op -> op.id).toArray(), resumes);
    }
    for (int i = 0; i < resumes.length; i++) {
      Op op = resumable.get(i);
      code.visitLabel(resumes[i]);
      if (op.kind == Op.FORK) {
        callState("poppedPosition");
      } else if (op.kind == Op.SAVE) {
        callState("restore", op.slot);
        code.visitJumpInsn(Opcodes.GOTO, fail);
        continue;
      } else if (op.kind == Op.ITERATE) {
        callState("noteFailure", op.slot);
        code.visitJumpInsn(Opcodes.GOTO, fail);
        continue;
      } else {
        callState("resume", op);
      }
      moveOrFail();
      jump(Opcodes.GOTO, op.kind == Op.FORK ? op.other : op.next);
    }
    code.visitLabel(none);
    push(Routine.FAILED);
    code.visitInsn(Opcodes.IRETURN);
  }

  private void writeCall(String step, Op op) {
    callState(step, op, Local.AT);
    moveOrFail();
  }

  /** Takes a boolean from the operand stack. */
  private void advanceOrFail(int bytes) {
    code.visitJumpInsn(Opcodes.IFEQ, fail);
    code.visitIincInsn(index(Local.AT), bytes);
  }

  /** Takes a position from the operand stack. */
  private void moveOrFail() {
    store(Local.AT);
    push(Local.AT);
    code.visitJumpInsn(Opcodes.IFLT, fail);
  }

  private void callState(String method, Object... arguments) {
    push(Local.STATE);
    push(arguments);
    out.call(Backtracker.class, method);
  }

  private void callRoutine(String method, Object... afterRowAndPosition) {
    push(Local.ROW, Local.AT);
    push(afterRowAndPosition);
    out.call(Routine.class, method);
  }

  private void push(Object... operands) {
    for (Object operand : operands) {
      if (operand instanceof Local local) {
        boolean reference = local == Local.STATE || local == Local.ROW;
        code.visitVarInsn(reference ? Opcodes.ALOAD : Opcodes.ILOAD, index(local));
      } else {
        out.constant(operand);
      }
    }
  }

  private void store(Local local) {
    code.visitVarInsn(Opcodes.ISTORE, index(local));
  }

  @SuppressWarnings("EnumOrdinal")
  private static int index(Local local) {
    return local.ordinal() + 1;
  }

  private void jump(int opcode, Op target) {
    code.visitJumpInsn(opcode, label(target));
  }

  private Label label(Op op) {
    return labels.computeIfAbsent(
        op,
        unseen -> {
          unwritten.push(unseen);
          return new Label();
        });
  }
}
