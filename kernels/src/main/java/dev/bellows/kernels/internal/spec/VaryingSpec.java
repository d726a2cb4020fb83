package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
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
    implements KernelSpec<Worker> {
  public static final Operand PATTERN = new Operand("Pattern", ValueType.STRING);
  public static final Operand REPLACEMENT = new Operand("Replacement", ValueType.STRING);
  public static final Operand NUMBER = new Operand("Number", ValueType.INT);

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
  public ValueType resultType() {
    return template.resultType();
  }

  /**
   * The template's verdict. The kernel only gives the engine a name: alone, it declines each row.
   */
  @Override
  public Verdict<Blueprint<Worker>> judge() {
    return template
        .judge()
        .map(
            admitted ->
                new Blueprint<>(
                    Integer.MAX_VALUE,
                    simd ->
                        new Kernel<>(
                            scratch -> new Declining(),
                            "varying",
                            "none",
                            "Each pattern that recurs gets a kernel of its own.",
                            0)));
  }

  @Override
  public int weight() {
    return KernelSpec.super.weight() + template.weight();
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

  private static final class Declining extends Worker {
    @Override
    public int run(byte[] bytes, int from, int to) {
      return DECLINED;
    }
  }
}
