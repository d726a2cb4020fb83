package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.StockCopy;
import dev.bellows.agent.internal.spark.Scala;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.CreateArray;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;

/**
 * Spark's own code behind a list's guard. Generated, it would be long, and would compile each
 * pattern as a task starts. So it is interpreted, from an expression among the class's references.
 */
final class ListStock {
  /**
   * Spark's generated tests throw on a null without a flag, and so does this. For one with a flag,
   * see {@link UndeclaredNulls}.
   */
  private static final Template INDEX =
      new Template(
          """
          ${subject}.numBytes();
          int bellowsValue = ((Integer) ((${Expression}) ${copy}).eval(${row})).intValue();
          """);

  /**
   * Spark may not need every flag of a row, and a pattern that it would not have run might overflow
   * its stack. So only a sample gets all flags. Any other row gets none, and each flag asks for
   * itself.
   */
  private static final Template FLAGS =
      new Template(
          """
          ${subject}.numBytes();
          ArrayData bellowsValue = bellowsSampled ? (ArrayData) ((${Expression}) ${copy}).eval(${row}) : new ${Array}(new Object[0]);
          """);

  /** A lambda runs on every element of its array. */
  private static final Template ALL_FLAGS =
      new Template(
          """
          ${subject}.numBytes();
          ArrayData bellowsValue = (ArrayData) ((${Expression}) ${copy}).eval(${row});
          """);

  private static final Template ONE_FLAG =
      new Template(
          "((Boolean) ((${Expression}) ((Object[]) ${flags})[${index}]).eval(${row})).booleanValue()");

  private final Expression copy;
  private final GeneratedClass target;

  ListStock(Group list, GeneratedClass target) {
    this.target = target;
    copy = new StockCopy(list.root(), list.operands()).toSerialize();
  }

  /** Code for the group's result, given the subject's variable. */
  ExprCode code(String subject, CodegenContext ctx) {
    Template template =
        copy instanceof CreateArray
            ? FLAGS
            : copy.dataType() instanceof ArrayType ? ALL_FLAGS : INDEX;
    String code =
        template.fill(
            Map.of(
                "subject", subject,
                "copy", target.refer(ctx, copy),
                "row", rowOf(subject),
                "Expression", Expression.class.getName(),
                "Array", GenericArrayData.class.getName()));
    return new ExprCode(
        Scala.block(code),
        FalseLiteral$.MODULE$,
        JavaCode.variable("bellowsValue", copy.dataType()));
  }

  /** A Java expression for one flag, given code for the subject and for the flag's index. */
  String oneFlag(String subject, String index, CodegenContext ctx) {
    return ONE_FLAG.fill(
        Map.of(
            "flags", target.refer(ctx, Scala.children(copy).toArray()),
            "index", index,
            "row", rowOf(subject),
            "Expression", Expression.class.getName()));
  }

  private static String rowOf(String subject) {
    return "new " + GenericInternalRow.class.getName() + "(new Object[] {" + subject + "})";
  }
}
