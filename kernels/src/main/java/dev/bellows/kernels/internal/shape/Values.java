package dev.bellows.kernels.internal.shape;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of a nested answer, in classes that kernels do not know. Numbers, booleans and
 * times are plain boxes. A container takes its array over.
 */
public interface Values {
  /** A string with a copy of these bytes. */
  Object text(byte[] bytes, int from, int to);

  Object decimal(BigDecimal value, int precision, int scale);

  /** Its fields may be filled in afterwards. */
  Object row(@Nullable Object[] fields);

  Object array(@Nullable Object[] elements);

  Object map(@Nullable Object[] keys, @Nullable Object[] values);

  /** What a reader or a generator makes of one record. */
  Object rows(@Nullable Object... rows);
}
