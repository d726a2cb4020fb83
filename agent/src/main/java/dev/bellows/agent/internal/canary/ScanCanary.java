package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.codegen.ScannedColumns;
import dev.bellows.agent.internal.spark.Scala;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeAndComment;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.execution.BufferedRowIterator;
import org.apache.spark.sql.execution.ColumnarToRowExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.InputAdapter;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.RowToColumnarExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;
import scala.Tuple2;
import scala.collection.Iterator;

/**
 * The {@link Trial} of {@link ScannedColumns}. Spark generates a stage that counts the rows where
 * {@code s IS NULL OR s RLIKE 'x'}. Its read has to be rewritten, to compile, and to count right.
 */
final class ScanCanary {
  private static final int ROWS = 5;
  private static final int NULL_OR_X = 3;

  private ScanCanary() {}

  static boolean run(Object leaf) {
    Tuple2<CodegenContext, CodeAndComment> code = stage((SparkPlan) leaf).doCodeGen();
    if (!code._2().body().contains(ScannedColumns.READ_NAME)) {
      return false;
    }
    Object[] references = Scala.list(code._1().references()).toArray();
    BufferedRowIterator rows =
        (BufferedRowIterator) CodeGenerator.compile(code._2())._1().generate(references);
    try (ColumnarBatch batch = batch()) {
      rows.init(0, inputs(batch));
      int count = 0;
      for (; rows.hasNext(); rows.next()) {
        count++;
      }
      return count == NULL_OR_X;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static WholeStageCodegenExec stage(SparkPlan leaf) {
    AttributeReference column =
        Scala.construct(
            AttributeReference.class,
            "s",
            DataTypes.StringType,
            true,
            Metadata.empty(),
            ExprId.apply(-1),
            Scala.seq());
    Expression x = new Literal(UTF8String.fromString("x"), DataTypes.StringType);
    SparkPlan columns =
        new RowToColumnarExec(Scala.construct(ProjectExec.class, Scala.seq(column), leaf));
    SparkPlan filter =
        new FilterExec(
            new Or(new IsNull(column), new RLike(column, x)),
            new ColumnarToRowExec(new InputAdapter(columns)));
    return new WholeStageCodegenExec(Scala.construct(ProjectExec.class, Scala.seq(), filter), 0);
  }

  private static ColumnarBatch batch() {
    OnHeapColumnVector vector = new OnHeapColumnVector(ROWS, DataTypes.StringType);
    vector.putNull(0);
    vector.putByteArray(1, new byte[] {'y'});
    vector.putByteArray(2, new byte[] {'x'});
    vector.putByteArray(3, new byte[0]);
    vector.putNull(4);
    return new ColumnarBatch(new ColumnVector[] {vector}, ROWS);
  }

  /** Generated code takes batches where the signature has rows. */
  @SuppressWarnings("unchecked")
  private static Iterator<InternalRow>[] inputs(ColumnarBatch batch) {
    return (Iterator<InternalRow>[]) new Iterator<?>[] {Option.apply(batch).iterator()};
  }
}
