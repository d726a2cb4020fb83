package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.spark.Scala;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeAndComment;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.types.DataType;

/** Compiles a guard alone, with Spark's compiler. */
final class Compiled {
  private Compiled() {}

  static Function<InternalRow, Object> of(GuardCall call, DataType type, CodegenContext ctx) {
    ExprCode result =
        call.code(
            call.generateOperands(ctx),
            ExprCode.apply(JavaCode.isNullVariable("isNull"), JavaCode.variable("value", type)));
    String source =
        """
        public Object generate(Object[] references) { return new Guarded(references); }
        class Guarded implements java.util.function.Function {
          Object[] references;
          %s
          Guarded(Object[] given) { references = given; %s }
          public Object apply(Object row) {
            InternalRow i = (InternalRow) row;
            %s
            return %s ? null : (Object) value;
          }
          %s
        }
        """
            .formatted(
                ctx.declareMutableStates(),
                ctx.initMutableStates(),
                result.code(),
                result.isNull(),
                ctx.declareAddedFunctions());
    Object guard =
        CodeGenerator.compile(new CodeAndComment(source, ctx.getPlaceHolderToComments()))
            ._1()
            .generate(Scala.list(ctx.references()).toArray());
    @SuppressWarnings("unchecked")
    Function<InternalRow, Object> typed = (Function<InternalRow, Object>) guard;
    return typed;
  }
}
