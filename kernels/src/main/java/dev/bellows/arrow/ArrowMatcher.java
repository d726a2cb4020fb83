package dev.bellows.arrow;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.arrow.vector.BitVector;

/** Spark's {@code rlike}: whether a Java regex is found in each row. Not thread-safe. */
public final class ArrowMatcher {
  private final GuardedPattern<RowMatcher> regex;
  private final Values values = new Values();
  private final Block block = new Block(values);
  private final byte[] outcomes = new byte[Block.MAX_VALUES];
  private byte[] found = new byte[0];

  ArrowMatcher(String pattern, Simd simd) {
    regex = new GuardedPattern<>(pattern, new RLikeSpec(pattern, UTF8_BINARY).compile(simd));
  }

  /**
   * Compiles any pattern that {@link Pattern} accepts.
   *
   * @throws PatternSyntaxException if it is no such pattern
   */
  public static ArrowMatcher compile(String pattern) {
    return new ArrowMatcher(pattern, Simd.VECTOR_WHEN_WARM);
  }

  /** Why every row goes to {@code java.util.regex}, if no kernel runs this pattern. */
  public Optional<String> fallbackReason() {
    return regex.fallbackReason();
  }

  /** Replaces the contents of {@code out} with an answer for each row. */
  public void match(StringColumn column, BitVector out) {
    out.setValueCount(0);
    block.open(column);
    found = Bitmaps.flagsFor(found, values.count());
    while (block.next(column)) {
      matchBlock();
    }
    regex.finishBatch();
    Outputs.resize(out, column.length);
    values.writeBits(values.present(), out.getValidityBuffer());
    values.writeBits(found, out.getDataBuffer());
  }

  private void matchBlock() {
    RowMatcher kernel = regex.kernel;
    if (kernel == null) {
      Arrays.fill(outcomes, (byte) Worker.DECLINED);
    } else {
      kernel.runBatch(block.bytes, block.offsets, block.size, outcomes);
    }
    byte[] present = values.present();
    byte[] flags = found;
    int first = block.first;
    int size = block.size;
    int anyDeclined = 0;
    for (int i = 0; i < size; i++) {
      anyDeclined |= outcomes[i];
      flags[first + i] = (byte) (outcomes[i] & present[first + i]);
    }
    for (int i = 0; anyDeclined < 0 && i < size; i++) {
      if (outcomes[i] == Worker.DECLINED && present[first + i] != 0) {
        flags[first + i] = (byte) (regex.stock(block.decode(i)).find() ? 1 : 0);
      }
    }
  }
}
