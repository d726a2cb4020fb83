package dev.bellows.kernels.internal.csv;

import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Values;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one line, without an object for any usual one. They are valid until the next line.
 * After them comes a cell that stays NULL, for the column of corrupt records.
 *
 * <p>Each setter returns whether the line can go on.
 */
public final class Cells {
  private static final byte NULL = 0;
  private static final byte NUMBER = 1;
  private static final byte TEXT = 2;
  private static final byte OBJECT = 3;

  /** Spark's code for the fields that no kernel converts. */
  public interface SparksConverters {
    /** Sets the cell, or returns false to have the line declined. */
    boolean convert(int place, String field);
  }

  private final List<FieldType> types;

  /** How each cell's number is boxed; null for a DECIMAL. */
  private final @Nullable Primitive[] primitives;

  private final byte[] kinds;

  /** A number, or the start and the length of a text. */
  private final long[] numbers;

  /** The array that holds a text, or a value that is an object. */
  private final @Nullable Object[] objects;

  SparksConverters sparks = (place, field) -> false;

  Cells(List<FieldType> types) {
    this.types = types;
    primitives = types.stream().map(Cells::primitiveOf).toArray(Primitive[]::new);
    kinds = new byte[types.size() + 1];
    numbers = new long[kinds.length];
    objects = new Object[kinds.length];
  }

  private static @Nullable Primitive primitiveOf(FieldType type) {
    if (type instanceof FieldType.Numeric number && number.type() != NumberType.DECIMAL) {
      return number.type().primitive();
    }
    return type instanceof FieldType.Time time ? time.primitive() : null;
  }

  /** Takes it as {@link Primitive#box} does, or as the digits of a DECIMAL. */
  boolean setNumber(int place, long value) {
    kinds[place] = NUMBER;
    numbers[place] = value;
    return true;
  }

  boolean setText(int place, byte[] bytes, int from, int to) {
    kinds[place] = TEXT;
    numbers[place] = ((long) from << Integer.SIZE) | (to - from);
    // Mostly it is the same array, and storing a reference is work for the collector.
    if (objects[place] != bytes) {
      objects[place] = bytes;
    }
    return true;
  }

  /** Takes a value of Spark's, a {@code BigDecimal} at its column's scale, or null. */
  public boolean setObject(int place, @Nullable Object value) {
    kinds[place] = value == null ? NULL : OBJECT;
    objects[place] = value;
    return true;
  }

  boolean setBySpark(int place, String field) {
    return sparks.convert(place, field);
  }

  public boolean isNull(int place) {
    return kinds[place] == NULL;
  }

  public boolean isNumber(int place) {
    return kinds[place] == NUMBER;
  }

  public long number(int place) {
    return numbers[place];
  }

  /** The array that holds the cell's text, or null if it has another kind of value. */
  public byte @Nullable [] textArray(int place) {
    return kinds[place] == TEXT ? (byte[]) objects[place] : null;
  }

  public int textStart(int place) {
    return (int) (numbers[place] >>> Integer.SIZE);
  }

  public int textLength(int place) {
    return (int) numbers[place];
  }

  /** The value as Spark's parser would have made it, which outlives the line. */
  public @Nullable Object boxed(int place, Values values) {
    Object object = objects[place];
    if (kinds[place] == TEXT) {
      int start = textStart(place);
      return values.text((byte[]) requireNonNull(object), start, start + textLength(place));
    } else if (kinds[place] != NUMBER && !(object instanceof BigDecimal)) {
      return object;
    }
    Primitive primitive = primitives[place];
    if (primitive != null) {
      return primitive.box(numbers[place]);
    }
    FieldType.Numeric numeric = (FieldType.Numeric) types.get(place);
    BigDecimal decimal =
        kinds[place] == NUMBER
            ? BigDecimal.valueOf(numbers[place], numeric.scale())
            : (BigDecimal) requireNonNull(object);
    return values.decimal(decimal, numeric.precision(), numeric.scale());
  }
}
