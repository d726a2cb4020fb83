package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.delimited.DelimitedKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/**
 * {@code str_to_map(subject, pairDelimiter, keyDelimiter)}.
 *
 * @param lastWins whether a duplicate key replaces the value, rather than raising an error
 */
public record MapSpec(String pairDelimiter, String keyDelimiter, boolean lastWins, int collation)
    implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("str_to_map", "str_to_map(stamp, ' ', '-')")
          .explained(Syntax.DELIMITER, asked -> new MapSpec(asked.text(), ":", false, UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return pairDelimiter + " " + keyDelimiter;
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.MAP;
  }

  /** At a duplicate key, Spark leaves the row's entries in the builder of its maps. */
  @Override
  public boolean errorsLinger() {
    return !lastWins;
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return DelimitedKernels.strToMap(pairDelimiter, keyDelimiter, lastWins, collation);
  }
}
