package dev.bellows.kernels.internal.shape;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Makes answers of the JDK's strings, decimals and lists. */
public final class PlainValues implements Values {
  @Override
  public Object text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  @Override
  public Object decimal(BigDecimal value, int precision, int scale) {
    return value;
  }

  @Override
  public Object row(Object[] fields) {
    return Arrays.asList(fields);
  }

  @Override
  public Object array(Object[] elements) {
    return Arrays.asList(elements);
  }

  @Override
  public Object map(Object[] keys, Object[] values) {
    return List.of(array(keys), array(values));
  }

  @Override
  public Object rows(Object... rows) {
    return Arrays.asList(rows);
  }
}
