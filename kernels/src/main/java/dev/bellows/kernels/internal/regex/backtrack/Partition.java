package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.HashSet;
import java.util.Set;

/**
 * Decides where a long program is cut into routines, each of which can become a generated method.
 *
 * <p>HotSpot does not compile a method of over 8,000 bytes, and stops inlining into one well before
 * that. Short routines also let the parts of a pattern that rows never reach stay interpreted.
 *
 * @param routineSize about how many instructions a routine should have at most
 */
record Partition(int routineSize) {
  static final Partition USUAL = new Partition(64);
  static final Partition NONE = new Partition(Integer.MAX_VALUE);

  /** Each routine calls the next, so this bounds how deep the thread's stack gets. */
  static final int MOST_ROUTINES = 128;

  /**
   * Whether {@code next} should start a routine of its own, before {@code node} is compiled in
   * front of it.
   *
   * @param compiled how many instructions the program has so far
   */
  boolean cutsBetween(Node node, Op next, int compiled) {
    long room = (long) routineSize - Shapes.unrolledSize(node);
    // A few instructions are not worth a call: each routine that reaches them gets a copy.
    long mostKept = Math.max(room, routineSize / 8 + 1);
    return compiled > mostKept && reachesMore(next, mostKept, new HashSet<>());
  }

  /** Whether over {@code most} instructions are seen once those from {@code first} on are added. */
  private static boolean reachesMore(Op first, long most, Set<Op> seen) {
    for (Op op = first; op != null && seen.add(op); op = op.next) {
      if (seen.size() > most || (op.other != null && reachesMore(op.other, most, seen))) {
        return true;
      }
    }
    return false;
  }
}
