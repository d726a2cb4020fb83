package dev.bellows.kernels.internal.number;

/** The Spark type that text is cast to, and what {@link NumberParser#value()} holds for it. */
public enum NumberType {
  /** The number. */
  TINYINT,
  /** The number. */
  SMALLINT,
  /** The number. */
  INT,
  /** The number. */
  BIGINT,
  /** The result of {@link Float#floatToRawIntBits}. */
  FLOAT,
  /** The result of {@link Double#doubleToRawLongBits}. */
  DOUBLE,
  /** The lower 64 bits of the unscaled value, which are all of it up to a precision of 18. */
  DECIMAL,
  /** 1 for true and 0 for false. */
  BOOLEAN
}
