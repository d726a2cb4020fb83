package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compiles a tree from its end to its start, so that each instruction knows which bytes can follow
 * it. A run that none of them can continue never gives back, and a fork skips a way that cannot
 * start here.
 */
final class ProgramCompiler {
  private static final int BYTES_PER_OP = 140;
  private static final int BYTES_PER_TABLE = 272;

  /** Bounds the memory of a pattern with very many classes. */
  private static final int MOST_BITMAPS = 64;

  private final Regex regex;
  private final boolean hasBackReferences;
  private final List<Integer> groups;
  private final List<Op> resumable = new ArrayList<>();
  private final Map<ByteSet, boolean[]> tables = new HashMap<>();
  private final Map<CodePointSet, CharClass> classes = new HashMap<>();
  private final List<Op> entries = new ArrayList<>();
  private final Partition partition;
  private final boolean notesRuns;
  private boolean memoizing;
  private int openLoops;
  private int openEmptyLoops;
  private int bitmaps;
  private boolean hasOptionalGroups;
  private int slots;
  private int size;
  private int visits;
  private int notedRuns;

  private ProgramCompiler(
      Regex regex, List<Integer> groups, Partition partition, boolean memoizing) {
    this.regex = regex;
    hasBackReferences = regex.root().has(BackReference.class::isInstance);
    this.groups = groups;
    this.partition = partition;
    this.memoizing = memoizing;
    notesRuns = !memoizing && !hasBackReferences;
    slots = 2 * (groups.size() + 1);
  }

  /**
   * @param groups the tree's groups, in the order of their slots
   * @param memoizing whether to mark each choice with a {@link Op#VISIT}
   */
  static Program compile(
      Regex regex, List<Integer> groups, Partition partition, boolean memoizing) {
    return new ProgramCompiler(regex, groups, partition, memoizing).program();
  }

  private Program program() {
    entries.add(compile(regex.root(), match(), true));
    int weight = size * BYTES_PER_OP + tables.size() * BYTES_PER_TABLE;
    for (CharClass chars : classes.values()) {
      weight += chars.weight();
    }
    return new Program(entries, resumable, slots, size, visits, hasOptionalGroups, weight);
  }

  /**
   * @param once whether every match passes this node exactly once
   */
  private Op compile(Node node, Op rest, boolean once) {
    // A sequence is cut between its items, and a literal is not cut.
    boolean uncut =
        node instanceof Sequence
            || node instanceof Capture
            || (node instanceof Chars && rest.kind == Op.LITERAL);
    Op next = uncut ? rest : cutIfLong(node, rest);
    if (node instanceof Chars chars) {
      return character(chars.set(), next);
    } else if (node instanceof Repeat written) {
      // The memoized program is linear as it is, and would not be with a possessive run.
      Repeat repeat =
          memoizing || hasBackReferences ? written : NestedRepeats.simplify(written, next.first);
      return repeat.body() instanceof Chars chars ? run(chars, repeat, next) : loop(repeat, next);
    } else if (node instanceof Choice choice) {
      return choice(choice, next);
    } else if (node instanceof Capture capture) {
      hasOptionalGroups |= !once;
      int slot = slotOf(capture.group());
      return save(slot, compile(capture.body(), save(slot + 1, next, once), once), once);
    } else if (node instanceof BackReference reference) {
      return backReference(reference, next);
    } else if (node instanceof Assertion assertion) {
      return anchor(assertion.anchor(), next);
    } else if (node instanceof Look look) {
      return look(look, next);
    } else if (node instanceof Atomic atomic) {
      Op body = apart(atomic.body(), match());
      Op op = op(Op.ATOMIC, body.first, next);
      op.body = entries.size() - 1;
      return op;
    }
    List<Node> items = node.children();
    Op entry = next;
    for (int i = items.size() - 1; i >= 0; i--) {
      entry = compile(items.get(i), entry, once);
    }
    return entry;
  }

  private int slotOf(int group) {
    return 2 * (groups.indexOf(group) + 1);
  }

  private Op backReference(BackReference reference, Op next) {
    ByteSet first = Shapes.firstBytes(reference);
    Op op =
        op(Op.BACK_REFERENCE, Shapes.canBeEmpty(reference) ? first.union(next.first) : first, next);
    op.slot = slotOf(reference.group());
    op.caseRule = reference.caseRule();
    return op;
  }

  private Op choice(Choice choice, Op next) {
    List<Node> branches = choice.branches();
    Op entry = compile(branches.get(branches.size() - 1), next, false);
    for (int i = branches.size() - 2; i >= 0; i--) {
      entry = fork(compile(branches.get(i), next, false), cutIfLong(branches.get(i), entry));
    }
    Optional<Look> test = memoizing ? Optional.empty() : Delimiter.lookAhead(choice);
    return test.isPresent() ? look(test.get(), cutIfLong(choice, entry)) : visit(entry);
  }

  /**
   * Makes a routine of {@code next}, if it would not fit in one with {@code node}. A loop is never
   * cut, since each iteration would then take a frame of the thread's stack.
   */
  private Op cutIfLong(Node node, Op next) {
    if (openLoops > 0
        || entries.size() >= Partition.MOST_ROUTINES
        || !partition.cutsBetween(node, next, size)) {
      return next;
    }
    Op op = op(Op.REST, next.first, match());
    op.body = entries.size();
    entries.add(next);
    return op;
  }

  /**
   * Compiles the body of a look-around or atomic group. It is not memoized, since a choice that was
   * reached in it before may have succeeded.
   */
  private Op apart(Node body, Op end) {
    boolean outer = memoizing;
    memoizing = false;
    Op entry = compile(body, end, false);
    memoizing = outer;
    entries.add(entry);
    return entry;
  }

  private Op character(CodePointSet set, Op next) {
    int[] members = set.size() <= 2 ? set.members() : new int[0];
    int ignored = members.length == 2 ? members[0] ^ members[1] : 0;
    boolean literal = members.length == 1 || (set.isAscii() && Integer.bitCount(ignored) == 1);
    byte[] bytes = literal ? Utf8.encode(members[0]) : null;
    if (bytes == null) {
      Op op = op(Op.CHARACTER, set.leadBytes(), next);
      op.chars = classes.computeIfAbsent(set, this::newClass);
      return op;
    }
    Op op = op(Op.LITERAL, set.leadBytes(), next);
    op.min = bytes.length;
    op.value = Words.getPadded(bytes, 0);
    op.mask = ~(-1L << (Byte.SIZE * bytes.length)) & ~ignored;
    if (next.kind == Op.LITERAL && op.min + next.min <= Long.BYTES) {
      op.value |= next.value << (Byte.SIZE * op.min);
      op.mask |= next.mask << (Byte.SIZE * op.min);
      op.min += next.min;
      op.next = next.next;
      size--;
    }
    return op;
  }

  private Op run(Chars chars, Repeat count, Op next) {
    if (memoizing && count.max() == Node.UNBOUNDED && count.greed() != Greed.POSSESSIVE) {
      Op rest = loop(count.withCount(0, Node.UNBOUNDED), next);
      return run(chars, count.withCount(count.min(), count.min()), rest);
    }
    ByteSet leads = chars.set().leadBytes();
    boolean settled =
        count.min() == count.max()
            || count.greed() == Greed.POSSESSIVE
            || (count.greed() == Greed.GREEDY && cannotFail(next))
            || !leads.intersects(next.first);
    if (!settled && count.greed() == Greed.LAZY && count.max() == Node.UNBOUNDED) {
      CodePointSet passed = notStarting(chars.set(), next.first);
      if (passed.size() > 0) {
        Op loop = lazyLoop(chars, new Chars(passed), count, next);
        return count.min() == 0
            ? loop
            : run(chars, count.withCount(count.min(), count.min()), loop);
      }
    }
    int kind =
        settled ? Op.POSSESSIVE_RUN : count.greed() == Greed.LAZY ? Op.LAZY_RUN : Op.GREEDY_RUN;
    ByteSet first = count.min() == 0 ? leads.union(next.first) : leads;
    Op op = op(kind, first, settled ? next : visit(next));
    op.chars = classes.computeIfAbsent(chars.set(), this::newClass);
    op.min = count.min();
    op.max = count.max();
    if (!settled) {
      // Giving back must not stop inside a character.
      op.nextBytes = table(op.chars.ascii() ? next.first : next.first.minus(ByteSet.CONTINUATIONS));
      makeResumable(op);
    }
    boolean repeats = kind == Op.GREEDY_RUN && count.max() == Node.UNBOUNDED && openLoops > 0;
    if (repeats && notesRuns && openEmptyLoops == 0) {
      op.notedRun = notedRuns++;
    }
    return op;
  }

  private static boolean cannotFail(Op op) {
    return op.kind == Op.MATCH
        || ((op.kind == Op.KEEP || op.kind == Op.SAVE) && cannotFail(op.next));
  }

  /** Members of a set that do not start with one of the bytes. Outside ASCII, it is all or none. */
  private static CodePointSet notStarting(CodePointSet set, ByteSet bytes) {
    CodePointSet starting = CodePointSet.of(bytes.intersection(ByteSet.ASCII).members());
    if (bytes.intersects(ByteSet.NON_ASCII)) {
      starting = starting.union(CodePointSet.NON_ASCII);
    }
    return set.intersection(starting.complement());
  }

  /**
   * Compiles {@code .*?"} as a loop that takes {@code [^"]*+} in one run, tries the rest, and only
   * if that fails takes one more character.
   *
   * @param passed members at which the rest cannot start
   */
  private Op lazyLoop(Chars chars, Chars passed, Repeat count, Op next) {
    Op fork = op(Op.FORK, chars.set().leadBytes().union(next.first), next);
    Op entry =
        run(passed, new Repeat(passed, 0, Node.UNBOUNDED, Greed.POSSESSIVE, count.offset()), fork);
    link(fork, next, character(chars.set(), entry));
    return entry;
  }

  private Op loop(Repeat repeat, Op next) {
    boolean lazy = repeat.greed() == Greed.LAZY;
    Op entry = next;
    if (repeat.max() == Node.UNBOUNDED) {
      Op fork = op(Op.FORK, Shapes.firstBytes(repeat.body()).union(next.first), next);
      entry = visit(fork);
      openLoops++;
      Op body = iteration(repeat.body(), entry, next);
      openLoops--;
      link(fork, lazy ? next : body, lazy ? body : next);
    } else {
      for (int i = repeat.min(); i < repeat.max(); i++) {
        Op body = compile(repeat.body(), entry, false);
        entry = visit(lazy ? fork(next, body) : fork(body, next));
      }
    }
    for (int i = 0; i < repeat.min(); i++) {
      entry = compile(repeat.body(), entry, false);
    }
    return entry;
  }

  private Op iteration(Node body, Op again, Op exit) {
    if (!Shapes.canBeEmpty(body)) {
      return notingFailures(compile(body, again, false));
    }
    Op check = op(Op.LEAVE_IF_EMPTY, again.first, again);
    check.other = exit;
    check.slot = slots++;
    openEmptyLoops++;
    Op entry = compile(body, check, false);
    openEmptyLoops--;
    return save(check.slot, entry, false);
  }

  /**
   * An iteration that has failed at a position would fail there again, unless what follows reads a
   * group or where an outer iteration began. Java notes such failures too, which is what makes
   * {@code (a+)+b} quick.
   */
  private Op notingFailures(Op iteration) {
    if (memoizing || hasBackReferences || openEmptyLoops > 0) {
      return iteration;
    }
    Op op = op(Op.ITERATE, iteration.first, iteration);
    op.slot = visits++;
    return makeResumable(op);
  }

  private Op fork(Op preferred, Op other) {
    return link(op(Op.FORK, preferred.first.union(other.first), preferred), preferred, other);
  }

  private Op link(Op fork, Op preferred, Op other) {
    fork.next = preferred;
    fork.other = other;
    fork.nextBytes = table(preferred.first);
    fork.otherBytes = table(other.first);
    return makeResumable(fork);
  }

  private Op save(int slot, Op next, boolean once) {
    Op op = op(once ? Op.KEEP : Op.SAVE, next.first, next);
    op.slot = slot;
    return once ? op : makeResumable(op);
  }

  private Op anchor(Anchor anchor, Op next) {
    ByteSet possible =
        switch (anchor) {
          case END -> ByteSet.NONE;
          case LAST_LINE_END, UNIX_LAST_LINE_END, LINE_END, UNIX_LINE_END ->
              Lines.TERMINATORS.leadBytes();
          default -> ByteSet.ALL;
        };
    Op op = op(Op.ANCHOR, next.first.intersection(possible), next);
    op.anchor = anchor;
    return op;
  }

  private Op look(Look look, Op next) {
    Op end = match();
    if (look.behind()) {
      end = op(Op.ARRIVE, ByteSet.ALL, end);
      end.slot = slots++;
    }
    Op body = apart(look.body(), end);
    ByteSet first =
        look.behind() || look.negated() ? next.first : next.first.intersection(body.first);
    Op op = op(look.behind() ? Op.LOOK_BEHIND : Op.LOOK_AHEAD, first, next);
    op.body = entries.size() - 1;
    op.negated = look.negated();
    op.stopsAtPairs = regex.pairRules().looksBackByUnits() && PairRules.looksBackAtPairs(look);
    op.slot = end.slot;
    op.min = Shapes.minChars(look.body());
    op.max = Shapes.maxChars(look.body());
    ByteSet before = op.stopsAtPairs ? ByteSet.ALL : Shapes.alphabet(look.body());
    op.otherBytes = table(look.behind() ? before : body.first);
    return op;
  }

  private Op visit(Op next) {
    if (!memoizing) {
      return next;
    }
    Op op = op(Op.VISIT, next.first, next);
    op.slot = visits++;
    return op;
  }

  private Op op(int kind, ByteSet first, Op next) {
    Op op = new Op(kind, first);
    op.next = next;
    size++;
    return op;
  }

  private Op makeResumable(Op op) {
    op.id = resumable.size();
    resumable.add(op);
    return op;
  }

  private static Op match() {
    return new Op(Op.MATCH, ByteSet.ALL);
  }

  private CharClass newClass(CodePointSet set) {
    return set.isBytewise() || bitmaps++ < MOST_BITMAPS
        ? CharClass.of(set)
        : CharClass.withoutBitmap(set);
  }

  private boolean[] table(ByteSet bytes) {
    return tables.computeIfAbsent(bytes, ByteSet::toTable);
  }
}
