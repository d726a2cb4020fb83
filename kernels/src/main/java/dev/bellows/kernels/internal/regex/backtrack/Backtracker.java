package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.Node.CaseRule;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Arrays;
import java.util.Objects;

/**
 * One thread's state while a {@link Program} tries ways through a row in Java's order, and the
 * steps that change it. The row is valid UTF-8 unless the pattern {@linkplain
 * Programs#needsValidRow does not mind}.
 *
 * <p>Each row has a budget of steps. A step that cannot be decided, or finds no room on the stack,
 * sets the budget below zero. From then on every way fails, and {@link #find} reports {@link
 * #GAVE_UP}.
 */
public final class Backtracker {
  public static final int FAILED = Routine.FAILED;
  public static final int GAVE_UP = -2;

  /** What a group that took no part has in its slots. */
  public static final int UNSET = -1;

  /** A frame is an instruction's id, a position, and how far a run may still go from there. */
  private static final int FRAME = 3;

  private static final int FIRST_STACK = 16 * FRAME;
  private static final int LARGEST_STACK = (1 << 22) * FRAME;
  private static final int FREE_MEMOIZED_STEPS = 200_000;

  /** Noting failed iterations costs time, so it waits for this many steps and one for each byte. */
  private static final int STEPS_BEFORE_NOTING = 16;

  private static final byte[] NO_ROW = {};

  /** The start and end of the match, then those of each wanted group, then the program's own. */
  public final int[] slots;

  private final Programs programs;
  private final Allowance scratch;
  private final BitState bitState;
  private final FailedRuns failedRuns;
  private Program program;
  private boolean memoizing;
  private boolean outOfRoom;
  private byte[] row = NO_ROW;
  private int from;
  private int to;
  private long budget;
  private int stepsPerFailedStart = 1;

  /** Failed iterations are noted once the budget is below this. */
  private long notingBelow;

  private boolean noting;
  private int[] stack = new int[FIRST_STACK];
  private int top;

  public Backtracker(Programs programs, Allowance scratch) {
    this.scratch = scratch;
    bitState = new BitState(scratch);
    this.programs = programs;
    program = programs.direct;
    failedRuns = new FailedRuns(program.notedRuns);
    slots = new int[program.slots];
    // A group under a count of zero has no instruction that writes its slots.
    Arrays.fill(slots, UNSET);
  }

  /** Starts on a row. Anchors and look-behinds see nothing outside it. */
  public void reset(byte[] bytes, int rowFrom, int rowTo, long steps) {
    // Rows of a column share an array, and a store of a reference costs a write barrier.
    if (row != bytes) {
      row = bytes;
    }
    from = rowFrom;
    to = rowTo;
    budget = steps;
    notingBelow = steps - STEPS_BEFORE_NOTING - (rowTo - rowFrom);
    noting = false;
    outOfRoom = false;
    if (memoizing) {
      memoizing = false;
      program = programs.direct;
    }
  }

  /**
   * Goes over to the memoized program for the rest of the row, with a new budget. It is linear by
   * construction, outside look-arounds and atomic groups. False if the row is on that program
   * already, or there is no memory for it, or the pattern has a back-reference.
   */
  public boolean startMemoizing() {
    if (memoizing || outOfRoom || programs.hasBackReferences()) {
      return false;
    }
    memoizing = true;
    program = programs.memoized();
    budget = FREE_MEMOIZED_STEPS + (4L * program.size + 32) * (to - from);
    noting = true;
    notingBelow = Long.MAX_VALUE;
    return bitState.reset(program.visits, from, to);
  }

  /**
   * Takes back the last search, for which the caller has found an earlier match. False if the
   * search cannot be repeated.
   *
   * @param bytes how far it went, which the budget pays for
   */
  public boolean takeBackSearch(int bytes) {
    spendOnRun(bytes);
    return !memoizing && budget >= 0;
  }

  /**
   * Finds the first match from {@code position} on, and fills the slots.
   *
   * @param firstCandidate the prefilter's first from there
   * @return the match's end, {@link #FAILED} or {@link #GAVE_UP}
   */
  public int find(Prefilter prefilter, int position, int firstCandidate) {
    byte[] bytes = row;
    Programs pattern = programs;
    if (pattern.anchored) {
      return position == from ? matchAt(from) : FAILED;
    }
    // An attempt that fails undoes what it wrote to them, so once is enough.
    unsetOptionalGroups();
    int start = position;
    for (int candidate = firstCandidate; candidate != Prefilter.NONE; ) {
      int latest = prefilter.latestStart(candidate, to);
      for (start = prefilter.earliestStart(bytes, start, candidate); start <= latest; start++) {
        if (!Routine.lacks(bytes, start, to, pattern.firstBytes)) {
          int end = attempt(bytes, start);
          if (end != FAILED) {
            return end;
          }
          budget -= stepsPerFailedStart;
          if (budget < 0) {
            return GAVE_UP;
          } else if (pattern.futileStarts != null) {
            start = Math.max(start, pattern.futileStarts.end(bytes, start, to) - 1);
          }
        } else if (pattern.firstByteScan != null && latest - start > Long.BYTES) {
          start = pattern.firstByteScan.find(bytes, start + 1, latest) - 1;
        }
      }
      candidate =
          start > to - prefilter.minBytes()
              ? Prefilter.NONE
              : prefilter.candidate(bytes, start, to);
    }
    return FAILED;
  }

  /** Has the budget pay this much for each place at which {@link #find} starts in vain. */
  public void chargeFailedStarts(int steps) {
    stepsPerFailedStart = steps;
  }

  /** Like {@link #find}, for a match that starts exactly there. */
  public int matchAt(int start) {
    unsetOptionalGroups();
    int end = attempt(row, start);
    return budget < 0 && end == FAILED ? GAVE_UP : end;
  }

  private void unsetOptionalGroups() {
    if (program.hasOptionalGroups) {
      Arrays.fill(slots, 2, programs.spanSlots, UNSET);
    }
  }

  private int attempt(byte[] bytes, int start) {
    top = 0;
    Routine[] routines = program.routines;
    int end = routines[routines.length - 1].run(this, bytes, start, to);
    slots[0] = start;
    slots[1] = end;
    if (memoizing && end != FAILED) {
      bitState.forget(end);
    }
    return end;
  }

  /** Lets go of the row, and of scratch that it grew. */
  public void shrink() {
    row = NO_ROW;
    stack = stack.length > FIRST_STACK ? new int[FIRST_STACK] : stack;
    bitState.release();
  }

  /** Carries out an instruction that has one way on. The new position, or {@link #FAILED}. */
  int step(Op op, int at) {
    return switch (op.kind) {
      case Op.LAZY_RUN -> takeLazily(op, at);
      case Op.VISIT -> bitState.add(op.slot, at) ? at : FAILED;
      case Op.ARRIVE -> isAt(op.slot, at) ? at : FAILED;
      case Op.ATOMIC, Op.REST -> takeStep() ? routine(op.body).run(this, row, at, to) : FAILED;
      default -> look(op, at);
    };
  }

  Routine routine(int index) {
    return program.routines[index];
  }

  /** Few rows need the memoized program, so it stays interpreted. */
  void noteHot(int routine) {
    if (!memoizing) {
      program.generate(routine);
    }
  }

  /** False if the budget is spent. */
  boolean takeStep() {
    return --budget >= 0;
  }

  /** Whether the row has no byte of the table just before a position. */
  boolean lacksBefore(byte[] bytes, int at, boolean[] table) {
    return at == from || !table[bytes[at - 1] & 0xFF];
  }

  /** Tests {@code \b}, or else {@code \B}. Between ASCII characters, that takes two look-ups. */
  boolean hasWordBoundary(byte[] bytes, int at, boolean wanted) {
    int before = at == from ? 0 : bytes[at - 1];
    int after = at == to ? 0 : bytes[at];
    return (before | after) < 0
        ? testWords(at) == (wanted ? Anchors.HOLDS : Anchors.FAILS)
        : (WordBoundaries.isAsciiWord(before) != WordBoundaries.isAsciiWord(after)) == wanted;
  }

  int look(Op op, int at) {
    if (op.kind == Op.LOOK_AHEAD && Routine.lacks(row, at, to, op.otherBytes)) {
      return op.negated ? at : FAILED;
    }
    Routine body = routine(op.body);
    int end = op.kind == Op.LOOK_AHEAD ? body.run(this, row, at, to) : lookBehind(op, body, at);
    return --budget >= 0 && (end == FAILED) == op.negated ? at : FAILED;
  }

  private int lookBehind(Op op, Routine body, int at) {
    if (at - from < op.min || (op.min > 0 && lacksBefore(row, at, op.otherBytes))) {
      return FAILED;
    } else if (op.stopsAtPairs && hasPairBefore(at, op.max)) {
      giveUp();
      return FAILED;
    }
    keep(op.slot, at);
    int start = at;
    for (int back = 0; ; back++) {
      int end = back < op.min ? FAILED : body.run(this, row, start, to);
      if (end != FAILED || back == op.max || start == from) {
        return end;
      }
      start = Utf8.previous(row, start);
    }
  }

  private boolean hasPairBefore(int at, int characters) {
    int start = at;
    for (int left = characters; left > 0 && start > from; left--) {
      start = Utf8.previous(row, start);
    }
    spendOnRun(at - start);
    return Utf8.nextPair(row, start, at) < at;
  }

  boolean holds(Anchor anchor, int at) {
    if (anchor == Anchor.START) {
      return at == from;
    } else if (anchor == Anchor.END || anchor == Anchor.LAST_LINE_END) {
      return at == to || (anchor != Anchor.END && at == Lines.lastLineEnd(row, from, to));
    }
    return anchor.looksAtWords()
        ? hasWordBoundary(row, at, anchor == Anchor.WORD_BOUNDARY)
        : Anchors.holdsOnLines(anchor, row, from, to, at);
  }

  private int testWords(int at) {
    int test = Objects.requireNonNull(programs.words).test(row, from, to, at);
    if (test == Anchors.UNKNOWN) {
      giveUp();
    }
    return test;
  }

  /** Takes a copy of the text of the group that starts at {@code slot}. */
  int takeCaptured(int slot, CaseRule caseRule, int at) {
    int end = slots[slot + 1];
    if (end == UNSET) {
      return FAILED;
    }
    int reached = CapturedText.compare(caseRule, row, slots[slot], end, at, to);
    spendOnRun((reached < 0 ? ~reached : reached) - at);
    return Math.max(reached, FAILED);
  }

  int takeRun(Op op, int at) {
    int end = op.chars.take(row, at, to, op.min, op.max);
    spendOnRun(end == FAILED ? Math.min(op.min, to - at) : end - at);
    if (end == FAILED || op.kind == Op.POSSESSIVE_RUN) {
      return end;
    }
    int least = op.chars.ascii() ? at + op.min : Utf8.skip(row, at, end, op.min);
    int last = op.notedRun == Op.NO_ID ? end : lastUntried(op.notedRun, at, end);
    return giveBack(op.id, op.nextBytes, last, least);
  }

  int lastUntried(int run, int start, int end) {
    return noting ? failedRuns.lastUntried(run, start, end) : end;
  }

  /** Accounts for a run that generated code took, and says whether it is long enough. */
  boolean tookBytes(int start, int end, int least) {
    spendOnRun(end - start);
    return end - start >= least;
  }

  /** The last position from {@code end} down to {@code least} at which the rest can start. */
  int giveBack(int id, boolean[] nextBytes, int end, int least) {
    byte[] bytes = row;
    int at = end;
    if (at < to) {
      while (at >= least && !nextBytes[bytes[at] & 0xFF]) {
        at--;
      }
    }
    if (at > least) {
      push(id, at, least);
    }
    return at < least ? FAILED : at;
  }

  int takeLazily(Op op, int at) {
    int least = op.min == 0 ? at : op.chars.take(row, at, to, op.min, op.min);
    spendOnRun(Math.min(op.min, to - at));
    return extend(op, least, op.max - op.min);
  }

  /** The first position, at most {@code most} members on, at which the rest can start. */
  private int extend(Op op, int start, int most) {
    byte[] bytes = row;
    int at = start;
    int left = most;
    while (at != FAILED && Routine.lacks(bytes, at, to, op.nextBytes)) {
      at = left-- == 0 ? FAILED : op.chars.takeOne(bytes, at, to);
    }
    spendOnRun(most - left);
    if (at != FAILED && at < to && left > 0) {
      push(op.id, at, left);
    }
    return at;
  }

  /** Takes the next way of the frame just popped, which is not a fork's. */
  int resume(Op op) {
    int at = poppedPosition();
    int bound = stack[top + 2];
    if (op.kind == Op.SAVE) {
      restore(op.slot);
      return FAILED;
    } else if (op.kind == Op.ITERATE) {
      noteFailure(op.slot);
      return FAILED;
    } else if (op.notedRun != Op.NO_ID) {
      failedRuns.note(op.notedRun, at);
    }
    return op.kind == Op.GREEDY_RUN
        ? giveBack(op.id, op.nextBytes, at - 1, bound)
        : extend(op, op.chars.takeOne(row, at, to), bound - 1);
  }

  /** False if this iteration is known to fail. See {@link Op#ITERATE}. */
  boolean mayIterate(int id, int choice, int at) {
    return budget >= notingBelow || mayIterateNoting(id, choice, at);
  }

  private boolean mayIterateNoting(int id, int choice, int at) {
    if (!noting) {
      failedRuns.reset();
      noting = bitState.reset(program.visits, from, to);
      if (!noting) {
        notingBelow = Long.MIN_VALUE;
        return true;
      }
    }
    if (bitState.has(choice, at)) {
      return false;
    }
    push(id, at, 0);
    return true;
  }

  /** Notes that the iteration whose frame was just popped has no way left. */
  void noteFailure(int choice) {
    bitState.add(choice, poppedPosition());
  }

  void keep(int slot, int at) {
    slots[slot] = at;
  }

  void save(int id, int slot, int at) {
    push(id, slots[slot], 0);
    keep(slot, at);
  }

  /** Undoes the {@link #save} whose frame was just popped. */
  void restore(int slot) {
    keep(slot, poppedPosition());
  }

  boolean isAt(int slot, int at) {
    return slots[slot] == at;
  }

  void spend(int steps) {
    budget -= steps;
  }

  /** Taking four bytes of a run costs about as much as one step. */
  private void spendOnRun(int bytes) {
    budget -= bytes >>> 2;
  }

  private void giveUp() {
    budget = -1;
  }

  Op resumable(int id) {
    return program.resumable[id];
  }

  int top() {
    return top;
  }

  void unwind(int base) {
    top = base;
  }

  void push(int id, int at, int bound) {
    if (top < stack.length || grow()) {
      stack[top] = id;
      stack[top + 1] = at;
      stack[top + 2] = bound;
      top += FRAME;
    }
  }

  private boolean grow() {
    if (outOfRoom || top >= LARGEST_STACK || !scratch.take((long) Integer.BYTES * top)) {
      outOfRoom = true;
      giveUp();
      return false;
    }
    stack = Arrays.copyOf(stack, 2 * top);
    return true;
  }

  /** The id of the newest frame above {@code base}, or {@link #FAILED}. */
  int pop(int base) {
    if (top == base || --budget < 0) {
      top = base;
      return FAILED;
    }
    top -= FRAME;
    return stack[top];
  }

  int poppedPosition() {
    return stack[top + 1];
  }
}
