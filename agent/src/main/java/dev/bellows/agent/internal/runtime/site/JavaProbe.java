package dev.bellows.agent.internal.runtime.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether Java's matcher ends quickly on a row that is too long to be sure of. The
 * matcher cannot be interrupted, but the text that it reads can throw.
 */
public final class JavaProbe {

  static final int LONGEST_ROW = 1 << 14;

  private static final int MOST_READS = 1_000_000;

  /** A kernel that takes less than this is not worth comparing: Java would hardly beat it. */
  private static final int SLOW_NANOS = 200;

  private static final int SLOW_NANOS_PER_BYTE = 8;

  private final String regex;
  private volatile @Nullable Pattern pattern;
  private volatile int longestPassed = -1;
  private volatile boolean failed;

  private JavaProbe(String regex) {
    this.regex = regex;
  }

  /** Null unless Spark runs the spec as one constant regex. */
  public static @Nullable JavaProbe of(KernelSpec<?> spec) {
    boolean oneRegex =
        !(spec instanceof ConditionsSpec || spec instanceof VaryingSpec)
            && spec.function().uses().stream()
                .anyMatch(use -> use.syntax() == SqlFunction.Syntax.REGEX);
    return oneRegex ? new JavaProbe(spec.pattern()) : null;
  }

  /** Once a row has failed, the kernel is known to protect the job, and no more are tried. */
  boolean takes(int length) {
    return !failed && length <= LONGEST_ROW;
  }

  /** Whether the kernel was slow on this row, and Java's matcher is not going to hang on it. */
  boolean passes(byte[] bytes, int from, int to, long kernelNanos) {
    int length = to - from;
    if (!takes(length) || kernelNanos < SLOW_NANOS + (long) SLOW_NANOS_PER_BYTE * length) {
      return false;
    }
    try {
      Pattern compiled = pattern;
      if (compiled == null) {
        compiled = Pattern.compile(regex);
        pattern = compiled;
      }
      Matcher matcher = compiled.matcher(new Metered(new String(bytes, from, length, UTF_8)));
      while (matcher.find()) {
        // Every match is looked for, as regexp_replace does.
      }
      longestPassed = Math.max(longestPassed, length);
      return true;
    } catch (RuntimeException | StackOverflowError tooMuch) {
      failed = true;
      return false;
    }
  }

  /** The length up to which rows have been found harmless, or -1. */
  int longestHarmlessRow() {
    return failed ? -1 : longestPassed;
  }

  private static final class Metered implements CharSequence {

    private final String text;
    private int reads;

    Metered(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++reads > MOST_READS) {
        throw new CancellationException();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
