package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.regex.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Answers for a {@code str_to_map} that allows no duplicate key, until a row has one.
 *
 * <p>Spark raises an error then, and leaves that row's entries in its builder. If a function such
 * as {@code try_to_binary} catches the error, they show in later rows, which only Spark's code can
 * answer.
 */
final class UniqueKeysEvaluator extends Evaluator {
  private final Evaluator maps;
  private boolean metDuplicate;

  UniqueKeysEvaluator(Evaluator maps) {
    this.maps = maps;
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    if (metDuplicate) {
      return DECLINED;
    }
    Object answer = maps.evaluate(bytes, from, to);
    metDuplicate = answer == DECLINED && Utf8.classify(bytes, from, to) != Utf8.INVALID;
    return answer;
  }

  @Override
  public boolean answersLast() {
    return false;
  }

  @Override
  public void dropScratch() {
    maps.dropScratch();
  }
}
