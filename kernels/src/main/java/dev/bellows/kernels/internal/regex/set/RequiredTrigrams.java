package dev.bellows.kernels.internal.regex.set;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.regex.prefilter.RequiredLiterals;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first, middle and last three bytes of a pattern's {@link RequiredLiterals}. A row can match
 * only if it has all three of one literal.
 *
 * <p>{@code GeckoBot/\d+} qualifies. {@code \d+|none} does not, nor does {@code a.b}.
 */
public final class RequiredTrigrams {
  private static final int MOST_LITERALS = 8;
  private static final int GRAMS_PER_LITERAL = 3;

  private final int[] hashes;

  private RequiredTrigrams(List<byte[]> literals) {
    hashes =
        literals.stream()
            .flatMapToInt(
                literal -> {
                  int last = literal.length - RowTrigrams.GRAM_BYTES;
                  return IntStream.of(0, last / 2, last).map(at -> RowTrigrams.hash(literal, at));
                })
            .toArray();
  }

  /** Returns null if the pattern has none, or is not Compatible. */
  public static @Nullable RequiredTrigrams of(Condition.Call call, int collationId) {
    Verdict<Regex> verdict = ConditionKernels.tree(call, collationId);
    Regex regex = verdict.product();
    if (regex == null || verdict.level().refusal().isPresent() || regex.canThrowOnPairs()) {
      return null;
    }
    List<byte[]> literals = RequiredLiterals.rarest(regex.root()).literals();
    boolean usable =
        !literals.isEmpty()
            && literals.size() <= MOST_LITERALS
            && literals.stream().allMatch(literal -> literal.length >= RowTrigrams.GRAM_BYTES);
    return usable ? new RequiredTrigrams(literals) : null;
  }

  /** False only if the row has no match. */
  public boolean mayBeIn(RowTrigrams row) {
    long found = 0;
    for (int i = 0; i < hashes.length; i += GRAMS_PER_LITERAL) {
      found |= row.bit(hashes[i]) & row.bit(hashes[i + 1]) & row.bit(hashes[i + 2]);
    }
    return (found & 1) != 0;
  }
}
