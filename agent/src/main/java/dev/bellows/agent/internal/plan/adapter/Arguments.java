package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a call {@code f(subject, pattern, [replacement], [number])}, each of which is a
 * literal or comes from the row. For one that comes from the row, it gives a harmless constant.
 */
final class Arguments {
  /** A regex, a LIKE pattern, a datetime format and a replacement, and admitted as each. */
  private static final String HARMLESS_TEXT = "yyyy";

  private static final Pattern BACK_REFERENCE = Pattern.compile("\\\\[1-9k]");

  private final List<Expression> children;

  Arguments(Expression call) {
    children = Scala.children(call);
  }

  /** The subject, and the arguments that come from the row. */
  List<Expression> operands() {
    return Stream.concat(Stream.of(children.get(0)), afterSubject().filter(Arguments::varies))
        .toList();
  }

  String pattern() {
    return text(children.get(1));
  }

  /** The one construct on which Java's matcher can throw, short of overflowing its stack. */
  boolean mayHaveABackReference() {
    return BACK_REFERENCE.matcher(pattern()).find();
  }

  String replacement() {
    return text(children.get(2));
  }

  int number(int harmless) {
    return varies(last()) ? harmless : Literals.number(last());
  }

  int collation() {
    return Literals.collationId(children.get(0));
  }

  /**
   * The call's spec, or null if an argument is NULL, and so is every result.
   *
   * @param template makes the spec as if all arguments were literals
   */
  @Nullable Spec read(SqlFunction function, Function<Arguments, Spec> template) {
    if (afterSubject().anyMatch(Literals::isNull)) {
      return null;
    } else if (afterSubject().noneMatch(Arguments::varies)) {
      return template.apply(this);
    }
    boolean patternVaries = varies(children.get(1));
    String shown = Literals.text(children.get(1));
    if (!canComeFromRows()) {
      ReasonCode code = patternVaries ? ReasonCode.VARYING_PATTERN : ReasonCode.VARYING_ARGUMENT;
      return new RefusedSpec(function, shown, code.refusal());
    }
    Spec spec = template.apply(this);
    if (spec instanceof RefusedSpec refused) {
      return new RefusedSpec(function, shown, refused.reason());
    }
    return new VaryingSpec(
        (KernelSpec<?>) spec,
        shown,
        patternVaries,
        spec instanceof ReplaceSpec && varies(children.get(2)),
        children.size() > 2 && varies(last()));
  }

  /**
   * Spark evaluates an argument that it can fold, and has not, while it generates code. And a guard
   * tells its operands apart by their trees, which is not enough for two that are nondeterministic.
   */
  private boolean canComeFromRows() {
    List<Expression> random =
        operands().stream().filter(operand -> !operand.deterministic()).toList();
    return afterSubject().filter(Arguments::varies).noneMatch(Expression::foldable)
        && random.stream().distinct().count() == random.size();
  }

  private Stream<Expression> afterSubject() {
    return children.stream().skip(1);
  }

  private Expression last() {
    return children.get(children.size() - 1);
  }

  private static String text(Expression argument) {
    return varies(argument) ? HARMLESS_TEXT : Literals.text(argument);
  }

  private static boolean varies(Expression argument) {
    return !(argument instanceof Literal);
  }
}
