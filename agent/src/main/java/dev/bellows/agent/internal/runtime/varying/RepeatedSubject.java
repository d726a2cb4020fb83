package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.regex.set.RowTrigrams;
import java.util.Arrays;

/**
 * Notices when one subject meets many rules in turn, as in a join or a lambda. Its trigrams are
 * then gathered once, and most rules need not read it.
 */
final class RepeatedSubject {
  private static final int RULES_THAT_PAY = 8;

  private final byte[] copy = new byte[RowTrigrams.LONGEST_ROW];
  private final RowTrigrams trigrams = new RowTrigrams();
  private int length;
  private int rulesMet;
  private boolean loaded;

  /** True only if the subject cannot match. */
  boolean lacks(RequiredTrigrams required, byte[] bytes, int from, int to) {
    if (to - from != length || !Arrays.equals(copy, 0, length, bytes, from, to)) {
      if (to - from > copy.length) {
        return false;
      }
      keep(bytes, from, to);
    }
    if (rulesMet < RULES_THAT_PAY && ++rulesMet == RULES_THAT_PAY && !loaded) {
      load();
    }
    return loaded && !required.mayBeIn(trigrams);
  }

  /** A subject is likely to meet as many rules as the last one did. */
  private void keep(byte[] bytes, int from, int to) {
    loaded = false;
    length = to - from;
    System.arraycopy(bytes, from, copy, 0, length);
    if (rulesMet == RULES_THAT_PAY) {
      load();
    }
    rulesMet = 0;
  }

  private void load() {
    trigrams.load(copy, 0, length);
    loaded = true;
  }
}
