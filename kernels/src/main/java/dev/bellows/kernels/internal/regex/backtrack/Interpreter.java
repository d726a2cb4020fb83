package dev.bellows.kernels.internal.regex.backtrack;

/** Runs instructions one by one. {@link RoutineGenerator} writes the same steps as bytecode. */
final class Interpreter extends Routine {
  /** A match counts as one more run for each this many bytes, since it is that much more work. */
  private static final int BYTES_PER_RUN = 16;

  private final Op entry;
  private final int index;

  /** Threads race on it. A lost count only puts off the generated code. */
  private int runsUntilHot;

  /**
   * @param index its place among the program's routines
   */
  Interpreter(Op entry, int index, int runsUntilHot) {
    this.entry = entry;
    this.index = index;
    this.runsUntilHot = runsUntilHot;
  }

  /** Counts a run, and returns its first instruction. */
  private Op enter(Backtracker state) {
    count(state, 1);
    return entry;
  }

  private void count(Backtracker state, int runs) {
    int left = runsUntilHot;
    if (left > 0) {
      runsUntilHot = left - runs;
      if (left <= runs) {
        state.noteHot(index);
      }
    }
  }

  @Override
  int run(Backtracker state, byte[] row, int start, int to) {
    int base = state.top();
    Op op = enter(state);
    int at = start;
    while (op.kind != Op.MATCH) {
      Op next = op.next;
      switch (op.kind) {
        case Op.LITERAL ->
            at = hasLiteral(row, at, to, op.min, op.value, op.mask) ? at + op.min : FAILED;
        case Op.CHARACTER -> at = op.chars.takeOne(row, at, to);
        case Op.POSSESSIVE_RUN, Op.GREEDY_RUN -> at = state.takeRun(op, at);
        case Op.BACK_REFERENCE -> at = state.takeCaptured(op.slot, op.caseRule, at);
        case Op.ITERATE -> at = state.mayIterate(op.id, op.slot, at) ? at : FAILED;
        case Op.KEEP -> state.keep(op.slot, at);
        case Op.SAVE -> state.save(op.id, op.slot, at);
        case Op.REST -> {
          if (state.routine(op.body) instanceof Interpreter rest) {
            next = rest.enter(state);
          } else {
            at = state.step(op, at);
          }
        }
        case Op.ANCHOR -> at = state.holds(op.anchor, at) ? at : FAILED;
        case Op.LEAVE_IF_EMPTY -> next = state.isAt(op.slot, at) ? op.other : next;
        case Op.FORK -> {
          // The forks of one choice follow each other, and most are passed over.
          while (op.other.kind == Op.FORK && lacks(row, at, to, op.nextBytes)) {
            state.spend(1);
            op = op.other;
          }
          state.spend(1);
          next = op.next;
          if (lacks(row, at, to, op.nextBytes)) {
            next = op.other;
          } else if (!lacks(row, at, to, op.otherBytes)) {
            state.push(op.id, at, 0);
          }
        }
        default -> at = state.step(op, at);
      }
      while (at == FAILED) {
        int id = state.pop(base);
        if (id == FAILED) {
          return FAILED;
        }
        op = state.resumable(id);
        at = op.kind == Op.FORK ? state.poppedPosition() : state.resume(op);
        next = op.kind == Op.FORK ? op.other : op.next;
      }
      op = next;
    }
    state.unwind(base);
    count(state, (at - start) / BYTES_PER_RUN);
    return at;
  }
}
