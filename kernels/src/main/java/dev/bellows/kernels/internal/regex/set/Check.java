package dev.bellows.kernels.internal.regex.set;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.Condition.Place;
import dev.bellows.kernels.internal.scan.LiteralScanner;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A {@link Condition}, compiled. Threads share it, and pass in their own {@link ConditionWorker}.
 */
sealed interface Check {
  /** The mark of a check that no literal has to be found for. */
  int UNFILTERED = -1;

  /** 1, 0 or {@link Worker#DECLINED}. */
  int run(ConditionWorker worker, byte[] bytes, int from, int to);

  /** Whether it can have this outcome on a row in which no literal was found. */
  boolean canBeWithoutLiterals(boolean outcome);

  /**
   * A regex, which runs on a kernel of its own once a row needs it.
   *
   * @param index its place among the set's patterns
   */
  record ByPattern(int mark, int index) implements Check {
    @Override
    public int run(ConditionWorker worker, byte[] bytes, int from, int to) {
      return worker.mayPass(mark) ? worker.matcher(index).run(bytes, from, to) : 0;
    }

    @Override
    public boolean canBeWithoutLiterals(boolean outcome) {
      return !outcome || mark == UNFILTERED;
    }
  }

  @SuppressWarnings("ArrayRecordComponent")
  record ByText(int mark, Place place, byte[] text, boolean lowered) implements Check {
    @Override
    public int run(ConditionWorker worker, byte[] bytes, int from, int to) {
      int last = to - text.length;
      if (last < from || !worker.mayPass(mark)) {
        return 0;
      }
      boolean holds =
          switch (place) {
            case ANYWHERE -> standsBetween(bytes, from, last);
            case START -> standsAt(bytes, from);
            case END -> standsAt(bytes, last);
            case WHOLE -> last == from && standsAt(bytes, from);
          };
      return holds ? 1 : 0;
    }

    @Override
    public boolean canBeWithoutLiterals(boolean outcome) {
      return !outcome || mark == UNFILTERED;
    }

    /** Tries each word of places whose first and last bytes could be the text's. */
    private boolean standsBetween(byte[] bytes, int first, int last) {
      if (text.length == 0) {
        return true;
      }
      long caseBits = LiteralScanner.CASE_BIT * Words.ONES;
      long heads = (text[0] & 0xFF) * Words.ONES;
      long tails = (text[text.length - 1] & 0xFF) * Words.ONES;
      for (int word = first; word <= last; word += Long.BYTES) {
        long differences =
            (Words.getPadded(bytes, word) ^ heads)
                | (Words.getPadded(bytes, word + text.length - 1) ^ tails);
        if (Words.hasZeroByte(differences & ~caseBits)) {
          for (int at = word; at <= Math.min(last, word + Long.BYTES - 1); at++) {
            if (standsAt(bytes, at)) {
              return true;
            }
          }
        }
      }
      return false;
    }

    private boolean standsAt(byte[] bytes, int at) {
      for (int i = 0; i < text.length; i++) {
        int found = bytes[at + i];
        if ((lowered && found >= 'A' && found <= 'Z' ? found | LiteralScanner.CASE_BIT : found)
            != text[i]) {
          return false;
        }
      }
      return true;
    }
  }

  record ByLength(int least) implements Check {
    @Override
    public int run(ConditionWorker worker, byte[] bytes, int from, int to) {
      // Spark's releases count the characters of invalid text in different ways.
      if (Utf8.classify(bytes, from, to) == Utf8.INVALID) {
        return Worker.DECLINED;
      }
      return Utf8.skip(bytes, from, to, least) < 0 ? 0 : 1;
    }

    @Override
    public boolean canBeWithoutLiterals(boolean outcome) {
      return true;
    }
  }

  record Inverse(Check check) implements Check {
    @Override
    public int run(ConditionWorker worker, byte[] bytes, int from, int to) {
      int outcome = check.run(worker, bytes, from, to);
      return outcome == Worker.DECLINED ? outcome : 1 - outcome;
    }

    @Override
    public boolean canBeWithoutLiterals(boolean outcome) {
      return check.canBeWithoutLiterals(!outcome);
    }
  }

  /**
   * Runs checks in turn, for as long as they have the outcome {@code goOn}: 1 for AND, 0 for OR.
   */
  @SuppressWarnings("ArrayRecordComponent")
  record InTurn(Check[] checks, int goOn) implements Check {
    @Override
    public int run(ConditionWorker worker, byte[] bytes, int from, int to) {
      for (Check check : checks) {
        int outcome = check.run(worker, bytes, from, to);
        if (outcome != goOn) {
          return outcome;
        }
      }
      return goOn;
    }

    @Override
    public boolean canBeWithoutLiterals(boolean outcome) {
      Stream<Check> each = Arrays.stream(checks);
      return outcome == (goOn == 1)
          ? each.allMatch(check -> check.canBeWithoutLiterals(outcome))
          : each.anyMatch(check -> check.canBeWithoutLiterals(outcome));
    }
  }
}
