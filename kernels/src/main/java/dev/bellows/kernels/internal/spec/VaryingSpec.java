package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A call that takes some of its arguments from each row. Each set of values has a spec of its own,
 * from {@link #filledWith}. Those values are row data, so no event or log line names such a spec.
 *
 * @param template the call, with a harmless constant for each argument that varies
 * @param pattern the pattern's expression as text, or the pattern if that does not vary
 * @param numberVaries whether the group, the limit or the position does
 */
public record VaryingSpec(
    KernelSpec<?> template,
    String pattern,
    boolean patternVaries,
    boolean replacementVaries,
    boolean numberVaries)
    implements Spec {
  public static final Operand PATTERN = new Operand("Pattern", true);
  public static final Operand REPLACEMENT = new Operand("Replacement", true);
  public static final Operand NUMBER = new Operand("Number", false);

  @Override
  public SqlFunction function() {
    return template.function();
  }

  @Override
  public List<Operand> operands() {
    List<Operand> operands = new ArrayList<>(template.operands());
    if (patternVaries) {
      operands.add(PATTERN);
    }
    if (replacementVaries) {
      operands.add(REPLACEMENT);
    }
    if (numberVaries) {
      operands.add(NUMBER);
    }
    return operands;
  }

  @Override
  public boolean varies() {
    return true;
  }

  /** The template's verdict, which holds for what does not vary. */
  @Override
  public Verdict<? extends Blueprint<?>> judge() {
    return template.judge();
  }

  /** Whether a row's number bears on its kernel. Spark's {@code regexp_instr} ignores its group. */
  public boolean numberCounts() {
    return numberVaries && !(template instanceof InstrSpec);
  }

  /** Whether Spark makes a formatter of each row's pattern, under the parser policy of the task. */
  public boolean parsesTimes() {
    return template instanceof FormatSpec;
  }

  /** Whether Spark compiles the pattern for each row, rather than when it changes. */
  public boolean sparkAlwaysCompiles() {
    return template instanceof RLikeSpec || template instanceof LikeSpec;
  }

  @Override
  public int weight() {
    return Spec.super.weight() + template.weight();
  }

  /** The spec for one row's values. Those of arguments that do not vary are ignored. */
  public KernelSpec<?> filledWith(String rowPattern, String rowReplacement, int rowNumber) {
    String text = patternVaries ? rowPattern : template.pattern();
    IntUnaryOperator number = constant -> numberVaries ? rowNumber : constant;
    if (template instanceof RLikeSpec test) {
      return new RLikeSpec(text, test.collation());
    } else if (template instanceof LikeSpec like) {
      return new LikeSpec(text, like.escape(), like.collation());
    } else if (template instanceof ExtractSpec extract) {
      return new ExtractSpec(text, number.applyAsInt(extract.group()), extract.collation());
    } else if (template instanceof ExtractAllSpec all) {
      return new ExtractAllSpec(text, number.applyAsInt(all.group()), all.collation());
    } else if (template instanceof ReplaceSpec replace) {
      return new ReplaceSpec(
          text,
          replacementVaries ? rowReplacement : replace.replacement(),
          number.applyAsInt(replace.position()),
          replace.collation());
    } else if (template instanceof InstrSpec instr) {
      return new InstrSpec(text, instr.collation());
    } else if (template instanceof SplitSpec split) {
      return new SplitSpec(text, number.applyAsInt(split.limit()), split.collation());
    }
    FormatSpec format = (FormatSpec) template;
    return new FormatSpec(
        format.variant(), text, format.target(), format.zone(), format.onMalformed());
  }
}
