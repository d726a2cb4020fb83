package dev.bellows.agent.internal.canary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import java.util.List;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.io.api.Binary;
import org.apache.spark.sql.execution.datasources.parquet.ParquetDictionary;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.types.DataTypes;

/**
 * The canary of the {@link DictionaryCursor}, which reads Spark's private fields. It has to give
 * the right array for a plain vector, and the right ids for two dictionaries, as of two row groups.
 * It compiles nothing, so a JVM's first task with a cursor runs it.
 */
public final class ScanCanary {
  private static final List<String> ROWS = List.of("y", "x", "", "x");

  private ScanCanary() {}

  public static Canary of(Faults faults) {
    return new Canary(DictionaryCursor.FEATURE, faults, ScanCanary::agrees);
  }

  private static boolean agrees() {
    boolean agrees = true;
    OnHeapColumnVector vector = new OnHeapColumnVector(ROWS.size(), DataTypes.StringType);
    int[] row = {0};
    DictionaryCursor cursor =
        new DictionaryCursor(new Object[] {vector}, 0, row, new Object[DictionaryCursor.OFFERS]);
    for (row[0] = 0; row[0] < ROWS.size(); row[0]++) {
      vector.putByteArray(row[0], ROWS.get(row[0]).getBytes(UTF_8));
      String text =
          new String(
              DictionaryCursor.arrayOf(vector),
              vector.getArrayOffset(row[0]),
              vector.getArrayLength(row[0]),
              UTF_8);
      agrees &= cursor.idOfRow() == DictionaryCursor.NO_ID && text.equals(ROWS.get(row[0]));
    }
    for (List<String> entries : List.of(List.of("x", "y", ""), List.of("", "x", "y"))) {
      Entries dictionary = new Entries(entries);
      vector.setDictionary(new ParquetDictionary(dictionary, false));
      for (row[0] = 0; row[0] < ROWS.size(); row[0]++) {
        int id = entries.indexOf(ROWS.get(row[0]));
        vector.reserveDictionaryIds(ROWS.size()).putInt(row[0], id);
        agrees &=
            cursor.idOfRow() == id
                && cursor.dictionary() == dictionary
                && cursor.readRow().toString().equals(entries.get(id));
      }
    }
    return agrees;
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
