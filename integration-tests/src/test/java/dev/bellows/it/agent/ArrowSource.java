package dev.bellows.it.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Set;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VarCharVector;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.apache.spark.sql.vectorized.ArrowColumnVector;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** A data source whose column {@code s} holds timestamps in an off-heap Arrow vector. */
public final class ArrowSource implements TableProvider, SupportsRead, Scan, Batch {
  static final int BATCH_ROWS = 2000;
  static final int BATCHES = 3;

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return schema();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
    return this;
  }

  @Override
  public String name() {
    return "arrow";
  }

  @Override
  public StructType schema() {
    return StructType.fromDDL("s string");
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of(TableCapability.BATCH_READ);
  }

  @Override
  public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
    return () -> this;
  }

  @Override
  public StructType readSchema() {
    return schema();
  }

  @Override
  public Batch toBatch() {
    return this;
  }

  @Override
  public InputPartition[] planInputPartitions() {
    return new InputPartition[] {new Readers()};
  }

  @Override
  public PartitionReaderFactory createReaderFactory() {
    return new Readers();
  }

  private record Readers() implements InputPartition, PartitionReaderFactory {
    @Override
    public boolean supportColumnarReads(InputPartition partition) {
      return true;
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      throw new UnsupportedOperationException("columns only");
    }

    @Override
    public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
      return new Reader();
    }
  }

  private static final class Reader implements PartitionReader<ColumnarBatch> {
    private final RootAllocator allocator = new RootAllocator();
    private final VarCharVector vector = new VarCharVector("s", allocator);
    private int batches;

    @Override
    public boolean next() {
      return batches++ < BATCHES;
    }

    /** Spark may free a batch once it has read it, so the vector is filled anew. */
    @Override
    public ColumnarBatch get() {
      vector.allocateNew();
      for (int i = 0; i < BATCH_ROWS; i++) {
        String text = (1000 + i) + "-03-0" + (1 + i % 9) + " 05:" + i % 60 + ":07";
        if (i % 100 != 0) {
          vector.setSafe(i, text.getBytes(UTF_8));
        }
      }
      vector.setValueCount(BATCH_ROWS);
      return new ColumnarBatch(new ColumnVector[] {new ArrowColumnVector(vector)}, BATCH_ROWS);
    }

    @Override
    public void close() {
      vector.close();
      allocator.close();
    }
  }
}
