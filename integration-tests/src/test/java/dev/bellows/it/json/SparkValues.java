package dev.bellows.it.json;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.shape.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import scala.collection.Iterator;

/** Builds a kernel's nested answers in Spark's classes, and turns those into lists to compare. */
final class SparkValues implements Values {
  static Object answer(TreeParser parser, Row row) {
    return row.runOn(parser) == Worker.DECLINED ? Tally.DECLINED : comparable(parser.takeAnswer());
  }

  static Object comparable(Object answer) {
    List<Object> parts = new ArrayList<>();
    if (answer instanceof Decimal decimal) {
      return List.of(decimal.toJavaBigDecimal(), decimal.precision());
    } else if (answer instanceof MapData map) {
      parts.addAll(List.of(map.keyArray(), map.valueArray()));
    } else if (answer instanceof GenericArrayData array) {
      parts.addAll(Arrays.asList(array.array()));
    } else if (answer instanceof GenericInternalRow row) {
      parts.addAll(Arrays.asList(row.values()));
    } else if (answer instanceof scala.collection.Iterable<?> rows) {
      for (Iterator<?> each = rows.iterator(); each.hasNext(); ) {
        parts.add(each.next());
      }
    } else {
      return answer;
    }
    parts.replaceAll(SparkValues::comparable);
    return parts;
  }

  @Override
  public Object text(byte[] bytes, int from, int to) {
    return UTF8String.fromBytes(Arrays.copyOfRange(bytes, from, to));
  }

  @Override
  public Object decimal(BigDecimal value, int precision, int scale) {
    return Decimal.apply(value, precision, scale);
  }

  @Override
  public Object row(Object[] fields) {
    return new GenericInternalRow(fields);
  }

  @Override
  public Object array(Object[] elements) {
    return new GenericArrayData(elements);
  }

  @Override
  public Object map(Object[] keys, Object[] values) {
    return new ArrayBasedMapData(new GenericArrayData(keys), new GenericArrayData(values));
  }

  @Override
  public Object rows(Object... rows) {
    return Stock.seq(Arrays.asList(rows));
  }
}
