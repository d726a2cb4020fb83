package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.shape.Primitive;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
  BOOLEAN;

  /** The form of {@link NumberParser#value()}. */
  public Primitive primitive() {
    return switch (this) {
      case TINYINT -> Primitive.BYTE;
      case SMALLINT -> Primitive.SHORT;
      case INT -> Primitive.INT;
      case BIGINT, DECIMAL -> Primitive.LONG;
      case FLOAT -> Primitive.FLOAT;
      case DOUBLE -> Primitive.DOUBLE;
      case BOOLEAN -> Primitive.BOOLEAN;
    };
  }

  /** The type with this name in SQL, which is in upper case; or null. */
  public static @Nullable NumberType named(String name) {
    return switch (name) {
      case "BYTE" -> TINYINT;
      case "SHORT" -> SMALLINT;
      case "INTEGER" -> INT;
      case "LONG" -> BIGINT;
      case "REAL" -> FLOAT;
      case "DEC", "NUMERIC" -> DECIMAL;
      default ->
          Arrays.stream(values()).filter(type -> type.name().equals(name)).findFirst().orElse(null);
    };
  }
}
