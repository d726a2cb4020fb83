package dev.bellows.it.url;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.GetMapValue;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Literal$;
import org.apache.spark.sql.catalyst.expressions.ParseUrl;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.expressions.SplitPart;
import org.apache.spark.sql.catalyst.expressions.StringToMap;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import scala.collection.JavaConverters;

/** Spark's own expressions over one string column, and their answers. */
final class Stock {
  /** The answer for a row on which Spark raises an error. */
  static final String ERROR = "an error";

  private static final Expression COLUMN = new BoundReference(0, DataTypes.StringType, true);

  private Stock() {}

  static Expression parseUrl(String part, String key, boolean failOnError) {
    List<Expression> arguments = new ArrayList<>(List.of(COLUMN, literal(part)));
    if (key != null) {
      arguments.add(literal(key));
    }
    Object children = JavaConverters.asScalaBuffer(arguments).toList();
    // The constructor's Seq is another class on each version of Scala.
    for (var constructor : ParseUrl.class.getConstructors()) {
      if (constructor.getParameterCount() == 2) {
        try {
          return replaced((Expression) constructor.newInstance(children, failOnError));
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    throw new IllegalStateException("ParseUrl has changed");
  }

  static Expression splitPart(String delimiter, int part) {
    return replaced(new SplitPart(COLUMN, literal(delimiter), literal(part)));
  }

  /** It reads the policy at its first row. After an error it holds stale keys, and is of no use. */
  static Expression strToMap(String pairDelimiter, String keyDelimiter) {
    return new StringToMap(COLUMN, literal(pairDelimiter), literal(keyDelimiter));
  }

  static Expression valueOf(Expression map, String key, boolean byElementAt) {
    Literal wanted = literal(key);
    return byElementAt ? new ElementAt(map, wanted) : new GetMapValue(map, wanted);
  }

  static void letLastKeyWin(boolean wins) {
    SQLConf.get().setConfString("spark.sql.mapKeyDedupPolicy", wins ? "LAST_WIN" : "EXCEPTION");
  }

  /** Null, a UTF8String, a map as a list of its keys and values in turn, or {@link #ERROR}. */
  static Object answer(Expression expression, byte[] row) {
    Object answer;
    try {
      answer = expression.eval(new GenericInternalRow(new Object[] {UTF8String.fromBytes(row)}));
    } catch (RuntimeException e) {
      if (e instanceof SparkThrowable) {
        return ERROR;
      }
      throw e;
    }
    if (!(answer instanceof MapData map)) {
      return answer;
    }
    List<Object> flat = new ArrayList<>();
    for (int i = 0; i < map.numElements(); i++) {
      flat.add(map.keyArray().getUTF8String(i));
      flat.add(map.valueArray().getUTF8String(i));
    }
    return flat;
  }

  private static Literal literal(Object value) {
    return Literal$.MODULE$.apply(value);
  }

  private static Expression replaced(Expression call) {
    return call instanceof RuntimeReplaceable replaceable ? replaceable.replacement() : call;
  }
}
