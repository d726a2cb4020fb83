package dev.bellows.it;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.expressions.SparkUserDefinedFunction;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Nil$;

/** UDFs whose next result overwrites the bytes of their last. */
public final class ReusedBuffers {
  private static final int ARRAY_LENGTH = 40;
  private static final ThreadLocal<Map<Integer, byte[]>> ARRAYS =
      ThreadLocal.withInitial(HashMap::new);

  private interface Trim extends Function1<String, String>, Serializable {}

  private ReusedBuffers() {}

  public static void register(SparkSession spark) {
    spark.udf().register("reused", typedTrim());
    UDF2<byte[], Integer, byte[]> fill = ReusedBuffers::fill;
    spark.udf().register("fill", fill, DataTypes.BinaryType);
  }

  /** The text, trimmed. A typed Scala UDF returns each row's in its encoder's one buffer. */
  public static String inEncodersBuffer(String text) {
    return "reused(" + text + ")";
  }

  /** The text, cut or padded to one length, in an array that all calls with this number share. */
  public static String inArray(int number, String text) {
    return "string(fill(binary(" + text + "), " + number + "))";
  }

  private static byte[] fill(byte[] text, Integer number) {
    if (text == null) {
      return null;
    }
    byte[] array = ARRAYS.get().computeIfAbsent(number, unused -> new byte[ARRAY_LENGTH]);
    Arrays.fill(array, (byte) ' ');
    // Spark 3's split reads past the array's end if a character is cut there.
    System.arraycopy(text, 0, array, 0, Math.min(text.length, ARRAY_LENGTH - 3));
    return array;
  }

  private static UserDefinedFunction typedTrim() {
    Option<Object> text = Option.apply(Encoders.STRING());
    Trim trim = value -> value == null ? null : value.trim();
    try {
      return (UserDefinedFunction)
          SparkUserDefinedFunction.class.getConstructors()[0].newInstance(
              trim,
              DataTypes.StringType,
              Nil$.MODULE$.$colon$colon(text),
              text,
              Option.empty(),
              true,
              true);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Spark's typed UDF has another constructor", e);
    }
  }
}
