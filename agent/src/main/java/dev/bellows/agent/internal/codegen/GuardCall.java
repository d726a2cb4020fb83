package dev.bellows.agent.internal.codegen;

import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.Block;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/**
 * The code that stands where a guarded expression stood. It evaluates the operands and calls the
 * guard's method, in fewer bytes than Spark's code took, unless that was one call and no more.
 *
 * <p>A NULL in a nullable operand gives NULL in nearly every function, so it meets no site, and
 * later operands are not evaluated. An operand that is declared not to be NULL can be so all the
 * same, by its flag or by its value. Spark's functions differ in what they make of that, so the
 * guard gets both, and shows them to Spark's code.
 */
public final class GuardCall {
  /** Covers the operands' real variables, whose names may be longer than the guard's parameters. */
  private static final int LONGER_NAMES = 64;

  private static final Template DECLARE_NULL =
      new Template(
          """
          boolean ${isNull} = true;
          ${type} ${value} = ${default};
          """);

  private static final Template ASSIGN =
      new Template(
          """
          ${value} = ${call};
          ${isNull} = ${IS_NULL};
          """);

  private final GeneratedClass target;
  private final String method;
  private final DataType resultType;
  private final List<Expression> operands;
  private final String lastArguments;
  private final boolean skipsNulls;
  private final boolean mayBeNull;
  private final int stockLength;

  /**
   * @param lastArguments follow those of the operands
   * @param skipsNulls whether a NULL in a nullable operand gives NULL without a call
   */
  GuardCall(
      GeneratedClass target,
      String method,
      DataType resultType,
      List<Expression> operands,
      String lastArguments,
      boolean skipsNulls,
      boolean mayBeNull,
      int stockLength) {
    this.target = target;
    this.method = method;
    this.resultType = resultType;
    this.operands = operands;
    this.lastArguments = lastArguments;
    this.skipsNulls = skipsNulls;
    this.mayBeNull = mayBeNull;
    this.stockLength = stockLength;
  }

  static GuardCall ofFlag(GeneratedClass target, String method, Expression subject, int index) {
    return new GuardCall(
        target,
        method,
        DataTypes.BooleanType,
        List.of(subject),
        ", " + index,
        subject.nullable(),
        subject.nullable(),
        0);
  }

  String method() {
    return method;
  }

  /** Has the operands generate their code. That is Spark's or the user's, and may throw. */
  public List<ExprCode> generateOperands(CodegenContext ctx) {
    target.onlyOperand = operands.size() == 1 ? operands.get(0) : null;
    try {
      return operands.stream().map(operand -> operand.genCode(ctx)).toList();
    } finally {
      target.onlyOperand = null;
    }
  }

  /** What {@code doGenCode} is to return. */
  public ExprCode code(List<ExprCode> inputs, ExprCode result) {
    List<String> texts = skipsNulls ? unlessNull(inputs, result) : always(inputs, result);
    // Spark moves code to a method of its own once the text is long. With padding, the call is as
    // long as the code that it replaces, and so is moved whenever that is. It is a label, since
    // Spark's search for comments takes quadratic time in a run of spaces.
    int padding = stockLength + LONGER_NAMES - texts.stream().mapToInt(String::length).sum();
    int last = texts.size() - 1;
    texts.set(last, texts.get(last) + "\nbellowsPadding" + "_".repeat(Math.max(0, padding)) + ":;");
    Block code = inputs.get(0).code().$plus(Scala.block(texts.get(0)));
    for (int i = 1; i < inputs.size(); i++) {
      code = code.$plus(inputs.get(i).code()).$plus(Scala.block(texts.get(i)));
    }
    return result.copy(code, mayBeNull ? result.isNull() : FalseLiteral$.MODULE$, result.value());
  }

  /** The text that follows each operand's code. */
  private List<String> unlessNull(List<ExprCode> inputs, ExprCode result) {
    Map<String, Object> holes =
        Map.of(
            "isNull", result.isNull(),
            "value", result.value(),
            "type", CodeGenerator.javaType(resultType),
            "default", CodeGenerator.defaultValue(resultType, false),
            "call", call(inputs),
            "IS_NULL", GeneratedClass.IS_NULL);
    List<String> texts = new ArrayList<>();
    String closing = "";
    for (int i = 0; i < inputs.size(); i++) {
      String text = i == 0 ? DECLARE_NULL.fill(holes) : "";
      if (operands.get(i).nullable()) {
        text += "if (!" + inputs.get(i).isNull() + ") {\n";
        closing += "}\n";
      }
      texts.add(i < inputs.size() - 1 ? text : text + ASSIGN.fill(holes) + closing);
    }
    return texts;
  }

  private List<String> always(List<ExprCode> inputs, ExprCode result) {
    List<String> texts = new ArrayList<>(Collections.nCopies(inputs.size() - 1, ""));
    String value =
        CodeGenerator.javaType(resultType) + " " + result.value() + " = " + call(inputs) + ";\n";
    texts.add(
        mayBeNull
            ? value + "boolean " + result.isNull() + " = " + GeneratedClass.IS_NULL + ";"
            : value);
    return texts;
  }

  private String call(List<ExprCode> inputs) {
    return IntStream.range(0, inputs.size())
        .mapToObj(
            i ->
                (skipsNulls && operands.get(i).nullable() ? "false" : inputs.get(i).isNull().code())
                    + ", "
                    + inputs.get(i).value())
        .collect(joining(", ", method + "(", lastArguments + ")"));
  }
}
