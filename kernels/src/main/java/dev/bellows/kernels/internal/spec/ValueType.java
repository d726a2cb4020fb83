package dev.bellows.kernels.internal.spec;

/** The type of an operand or a result. A date is an INT of days, a timestamp a LONG of micros. */
public enum ValueType {
  BOOLEAN,
  BYTE,
  SHORT,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  DECIMAL,
  STRING,
  STRING_ARRAY,
  BOOLEAN_ARRAY,
  STRING_MAP;

  /** Whether a value fits in a {@code long}, a float or a double as its bits. */
  public boolean isPrimitive() {
    return switch (this) {
      case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> true;
      case DECIMAL, STRING, STRING_ARRAY, BOOLEAN_ARRAY, STRING_MAP -> false;
    };
  }
}
