package dev.bellows.agent.internal.canary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.codegen.ScannedColumns;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.io.api.Binary;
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
import org.apache.spark.sql.execution.datasources.parquet.ParquetDictionary;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.Iterator;

/**
 * The {@link Trial} of {@link ScannedColumns}. Spark generates a stage that keeps the rows where
 * {@code s IS NULL OR s RLIKE 'x'}. Its read has to be rewritten, to compile, and to keep the right
 * rows of a plain vector and of two dictionaries, with answers by id for the entries that repeat.
 */
final class ScanCanary {
  private static final List<@Nullable String> ROWS =
      Arrays.asList(null, "y", "x", "", null, "x", "x");
  private static final int NULL_OR_X = 5;

  private ScanCanary() {}

  static boolean run(Object leaf, Trial trial) {
    Tuple2<CodegenContext, CodeAndComment> code =
        Session.withSettings(
            Map.of(Setting.SPARK_PREFIX + Setting.ADAPTIVE.key(""), "true"),
            () -> stage((SparkPlan) leaf).doCodeGen());
    if (!code._2().body().contains(ScannedColumns.READ_NAME)) {
      return false;
    }
    Object[] references = Scala.list(code._1().references()).toArray();
    BufferedRowIterator rows =
        (BufferedRowIterator) CodeGenerator.compile(code._2())._1().generate(references);
    // As in two row groups, one id stands for another entry in each.
    List<ColumnarBatch> batches =
        List.of(batch(List.of("x", "y", "")), batch(List.of("", "x", "y")), batch(List.of()));
    try {
      rows.init(0, inputs(batches));
      int count = 0;
      for (; rows.hasNext(); rows.next()) {
        count++;
      }
      return count == batches.size() * NULL_OR_X
          && trial.runtime().counts().snapshot().memoRows() > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      // A site is counted only while it is reachable.
      Reference.reachabilityFence(rows);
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

  /**
   * @param entries none for a plain vector
   */
  private static ColumnarBatch batch(List<String> entries) {
    OnHeapColumnVector vector = new OnHeapColumnVector(ROWS.size(), DataTypes.StringType);
    WritableColumnVector ids = vector.reserveDictionaryIds(ROWS.size());
    if (!entries.isEmpty()) {
      vector.setDictionary(new ParquetDictionary(new Entries(entries), false));
    }
    for (int row = 0; row < ROWS.size(); row++) {
      String text = ROWS.get(row);
      if (text == null) {
        vector.putNull(row);
      } else if (entries.isEmpty()) {
        vector.putByteArray(row, text.getBytes(UTF_8));
      } else {
        ids.putInt(row, entries.indexOf(text));
      }
    }
    return new ColumnarBatch(new ColumnVector[] {vector}, ROWS.size());
  }

  /** Generated code takes batches where the signature has rows. */
  @SuppressWarnings("unchecked")
  private static Iterator<InternalRow>[] inputs(List<ColumnarBatch> batches) {
    Iterator<?> each = ((scala.collection.Iterable<?>) Scala.seq(batches.toArray())).iterator();
    return (Iterator<InternalRow>[]) new Iterator<?>[] {each};
  }

  private static final class Entries extends Dictionary {
    private final List<String> entries;

    Entries(List<String> entries) {
      super(Encoding.PLAIN);
      this.entries = entries;
    }

    @Override
    public int getMaxId() {
      return entries.size() - 1;
    }

    @Override
    public Binary decodeToBinary(int id) {
      return Binary.fromConstantByteArray(entries.get(id).getBytes(UTF_8));
    }
  }
}
