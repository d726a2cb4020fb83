package dev.bellows.kernels.internal.shape;

/**
 * A type whose values fit a {@code long}. A date is an INT of days, a timestamp a LONG of micros.
 */
public enum Primitive {
  BOOLEAN,
  BYTE,
  SHORT,
  INT,
  LONG,
  FLOAT,
  DOUBLE;

  /** The boxed value, given 0 or 1, an integer, or the bits of a float or a double. */
  public Object box(long number) {
    return switch (this) {
      case BOOLEAN -> number != 0;
      case BYTE -> (byte) number;
      case SHORT -> (short) number;
      case INT -> (int) number;
      case LONG -> number;
      case FLOAT -> Float.intBitsToFloat((int) number);
      case DOUBLE -> Double.longBitsToDouble(number);
    };
  }
}
