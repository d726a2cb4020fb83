package dev.bellows.arrow;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.PatternSyntaxException;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.LargeVarCharVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;

/**
 * Spark's {@code regexp_extract} or {@code regexp_replace}: a string for each row. Results are
 * valid UTF-8, with U+FFFD for a row's broken bytes. Not thread-safe.
 */
public final class ArrowRewriter {
  private interface Rule {
    void write(Block block, int index, ResultWriter results);
  }

  private final GuardedPattern<?> regex;
  private final Rule rule;
  private final Values values = new Values();
  private final Block block = new Block(values);
  private final ResultWriter results = new ResultWriter();

  private ArrowRewriter(GuardedPattern<?> regex, Rule rule) {
    this.regex = regex;
    this.rule = rule;
  }

  /**
   * Gives a group of the first match, or the empty string if there is no match or the group is
   * unset. Group 0 is the whole match.
   *
   * @throws PatternSyntaxException if Java rejects the pattern
   * @throws IllegalArgumentException if the pattern has no such group
   */
  public static ArrowRewriter extract(String pattern, int group) {
    return extract(pattern, group, Simd.VECTOR_WHEN_WARM);
  }

  static ArrowRewriter extract(String pattern, int group, Simd simd) {
    GuardedPattern<Slicer> regex =
        new GuardedPattern<>(pattern, new ExtractSpec(pattern, group, UTF8_BINARY).compile(simd));
    int groups = regex.stock("").groupCount();
    if (group < 0 || group > groups) {
      throw new IllegalArgumentException(
          "The pattern has the groups 0 to %d, but not %d".formatted(groups, group));
    }
    return new ArrowRewriter(
        regex,
        (block, index, results) -> {
          if (regex.kernel != null && regex.run(block, index) != Slicer.DECLINED) {
            int[] bounds = regex.kernel.bounds();
            int from = block.offsets[index];
            results.append(block.bytes, from + bounds[0], from + bounds[1]);
          } else {
            Matcher matcher = regex.stock(block.decode(index));
            results.append(Objects.toString(matcher.find() ? matcher.group(group) : null, ""));
          }
        });
  }

  /**
   * Replaces every match as {@link Matcher#replaceAll(String)} does. A replacement that names a
   * missing group raises that method's exception on the first row that matches.
   *
   * @throws PatternSyntaxException if Java rejects the pattern
   */
  public static ArrowRewriter replace(String pattern, String replacement) {
    return replace(pattern, replacement, Simd.VECTOR_WHEN_WARM);
  }

  static ArrowRewriter replace(String pattern, String replacement, Simd simd) {
    GuardedPattern<Replacer> regex =
        new GuardedPattern<>(
            pattern, new ReplaceSpec(pattern, replacement, 1, UTF8_BINARY).compile(simd));
    return new ArrowRewriter(
        regex,
        (block, index, results) -> {
          int outcome = regex.run(block, index);
          if (regex.kernel == null || outcome == Replacer.DECLINED) {
            results.append(regex.stock(block.decode(index)).replaceAll(replacement));
          } else if (outcome == Replacer.PART) {
            results.append(block.bytes, regex.kernel.partStart(), regex.kernel.partEnd());
          } else {
            results.append(regex.kernel.output(), 0, outcome);
          }
        });
  }

  /** Why every row goes to {@code java.util.regex}, if no kernel runs this pattern. */
  public Optional<String> fallbackReason() {
    return regex.fallbackReason();
  }

  /**
   * Replaces the contents of {@code out} with a result for each row.
   *
   * @throws IllegalArgumentException if {@code out} is the column's own vector, or the results
   *     exceed its 2 GiB
   */
  public void rewrite(StringColumn column, VarCharVector out) {
    rewriteInto(column, out);
  }

  /**
   * Replaces the contents of {@code out} with a result for each row, however many bytes they have.
   *
   * @throws IllegalArgumentException if {@code out} is the column's own vector
   */
  public void rewrite(StringColumn column, LargeVarCharVector out) {
    rewriteInto(column, out);
  }

  @SuppressWarnings("ReferenceEquality") // The same vector, not an equal one.
  private void rewriteInto(StringColumn column, VariableWidthFieldVector out) {
    if (out == column.strings) {
      throw new IllegalArgumentException("The output must be another vector than the input");
    }
    out.setValueCount(0);
    out.setLastSet(-1);
    block.open(column);
    if (values.areEncoded()) {
      try (LargeVarCharVector entries = new LargeVarCharVector("entries", out.getAllocator())) {
        rewriteValues(column, entries);
        expand(entries, column.length, out);
      }
    } else {
      rewriteValues(column, out);
    }
    values.writeBits(values.present(), out.getValidityBuffer());
  }

  private void rewriteValues(StringColumn column, VariableWidthFieldVector out) {
    results.open(out, values.count());
    while (block.next(column)) {
      for (int i = 0; i < block.size; i++) {
        if (values.present()[block.first + i] == 0) {
          results.append(block.bytes, 0, 0);
        } else {
          rule.write(block, i, results);
        }
      }
      results.flush(out);
    }
    results.close(out);
    regex.finishBatch();
  }

  /** Gives each row a copy of its value's result. */
  private void expand(LargeVarCharVector entries, int rows, VariableWidthFieldVector out) {
    ArrowBuf offsets = entries.getOffsetBuffer();
    results.open(out, rows);
    for (int row = 0; row < rows; row++) {
      long at = (long) values.ofRow(row) * Long.BYTES;
      results.append(
          entries.getDataBuffer(), offsets.getLong(at), offsets.getLong(at + Long.BYTES));
      if (results.isFull() || row == rows - 1) {
        results.flush(out);
      }
    }
    results.close(out);
  }
}
