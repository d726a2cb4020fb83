package dev.bellows.agent.internal.spark;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.VarHandle;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.execution.datasources.parquet.ParquetDictionary;
import org.apache.spark.sql.execution.vectorized.Dictionary;
import org.apache.spark.sql.execution.vectorized.OffHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the row that a columnar scan has just read, and gives its id in the column's Parquet
 * dictionary.
 *
 * <p>It asks the vector at each row, since a column chunk can turn plain halfway. Spark wraps a
 * dictionary anew for each batch, so the one inside the wrapper says when a new row group begins.
 */
public final class DictionaryCursor {
  /** As the log names it. */
  public static final String FEATURE = "the reading of columns";

  public static final int NO_ID = -1;

  /** The place among a scan's offers of what {@link #offerStrings} was given. */
  public static final int STRINGS = 0;

  /** That of {@link #arrayOf}. */
  public static final int ARRAY = 1;

  public static final int OFFERS = 2;

  private static final @Nullable VarHandle WRAPPER =
      PrivateMembers.handle(WritableColumnVector.class, "dictionary", Dictionary.class);
  private static final @Nullable VarHandle INNER =
      PrivateMembers.handle(
          ParquetDictionary.class, "dictionary", org.apache.parquet.column.Dictionary.class);

  private static final @Nullable VarHandle BYTES =
      PrivateMembers.handle(OnHeapColumnVector.class, "byteData", byte[].class);

  private final Object[] vectors;
  private final int column;
  private final int[] row;
  private final @Nullable Object[] offers;
  private @Nullable Object vector;
  private @Nullable WritableColumnVector strings;
  private @Nullable Dictionary wrapper;
  private org.apache.parquet.column.@Nullable Dictionary dictionary;

  /**
   * @param vectors where generated code keeps the current batch's vectors
   * @param row a cell in which it notes the row that it reads
   * @param offers where it looks for quicker ways to read the row
   */
  public DictionaryCursor(Object[] vectors, int column, int[] row, @Nullable Object[] offers) {
    this.offers = offers;
    this.vectors = vectors;
    this.column = column;
    this.row = row;
    offers[ARRAY] = (Function<OnHeapColumnVector, byte[]>) DictionaryCursor::arrayOf;
  }

  /**
   * The array in which a vector without a dictionary keeps its strings.
   *
   * <p>Spark's own ways to it make an object for each row, which the JIT often fails to remove. It
   * keeps the string from {@code getUTF8String} once that method has served a dictionary too, and
   * on JDK 21 and 25 mostly the buffer from {@code getByteBuffer}.
   */
  public static byte[] arrayOf(OnHeapColumnVector vector) {
    return (byte[])
        requireNonNull(BYTES, "this Spark has no byteData")
            .get((OnHeapColumnVector) vector.arrayData());
  }

  /** The row's id in the {@link #dictionary}, or {@link #NO_ID}. */
  public int idOfRow() {
    if (vectors[column] != vector) {
      follow(vectors[column]);
    }
    WritableColumnVector current = strings;
    if (current == null || WRAPPER == null) {
      return NO_ID;
    }
    Dictionary currentWrapper = (Dictionary) WRAPPER.get(current);
    if (currentWrapper != wrapper) {
      unwrap(currentWrapper);
    }
    return dictionary == null ? NO_ID : current.getDictionaryIds().getDictId(row[0]);
  }

  /** The string of a row that has an id, as Spark reads it. */
  public UTF8String readRow() {
    return requireNonNull(strings).getUTF8String(row[0]);
  }

  /** Lets the scan take its rows' strings from here, unless another site has offered first. */
  public void offerStrings(Supplier<@Nullable UTF8String> strings) {
    if (offers[STRINGS] == null) {
      offers[STRINGS] = strings;
    }
  }

  /** The identity of the last id's dictionary. */
  public @Nullable Object dictionary() {
    return dictionary;
  }

  public int dictionarySize() {
    return dictionary == null ? 0 : dictionary.getMaxId() + 1;
  }

  /** Another class of vector might not take its strings from its dictionary. */
  private void follow(Object next) {
    vector = next;
    strings =
        next instanceof OnHeapColumnVector || next instanceof OffHeapColumnVector
            ? (WritableColumnVector) next
            : null;
  }

  private void unwrap(@Nullable Dictionary next) {
    wrapper = next;
    dictionary =
        next instanceof ParquetDictionary parquet && INNER != null
            ? (org.apache.parquet.column.Dictionary) INNER.get(parquet)
            : null;
  }
}
