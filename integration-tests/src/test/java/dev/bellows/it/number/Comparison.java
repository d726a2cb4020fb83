package dev.bellows.it.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateSafeProjection;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Function1;
import scala.collection.immutable.Nil$;

/** Holds the kernel of one cast against Spark's {@code Cast}, row by row. */
final class Comparison {
  private static final String NEIGHBOURS = "0.e9 d-";

  private final NumberCast cast;
  private final NumberParser kernel;
  private final Tally tally;
  private final List<Function<InternalRow, Object>> stock = new ArrayList<>();
  private int turn;

  /** Compares with interpreted code. */
  Comparison(NumberCast cast, Tally tally) {
    this.cast = cast;
    this.kernel = cast.kernel();
    this.tally = tally;
    Cast expression = cast.expression();
    stock.add(expression::eval);
  }

  /** Compares with generated code too. The calls here link on Scala 2.12 and 2.13 alike. */
  @SuppressWarnings("unchecked")
  Comparison andGenerated() {
    Object expressions = Nil$.MODULE$.$colon$colon(cast.expression());
    var projection =
        (Function1<InternalRow, InternalRow>) GenerateSafeProjection.generate(expressions);
    stock.add(row -> projection.apply(row).get(0, cast.dataType()));
    return this;
  }

  /** Runs the row alone in its array, and between bytes that could pass for a part of it. */
  void check(byte[] row) {
    int alone = kernel.run(row, 0, row.length);
    long value = kernel.value();
    int outcome = runAmongOthers(row);
    if (outcome != alone || kernel.value() != value) {
      fault(row, "depends on its neighbours");
    }
    tally.count(outcome);
    if (outcome == NumberParser.DECLINED) {
      return;
    }
    for (Function<InternalRow, Object> code : stock) {
      Object spark = evaluate(code, row);
      if (!(outcome == NumberParser.VALUE ? cast.isSame(kernel, spark) : isRejection(spark))) {
        fault(row, "kernel: outcome %d, %d; Spark: %s".formatted(outcome, value, spark));
      }
    }
  }

  private boolean isRejection(Object spark) {
    return cast.mode() == NumberMode.ANSI ? spark instanceof SparkThrowable : spark == null;
  }

  private static Object evaluate(Function<InternalRow, Object> code, byte[] row) {
    try {
      return code.apply(new GenericInternalRow(new Object[] {UTF8String.fromBytes(row)}));
    } catch (RuntimeException error) {
      return error;
    }
  }

  private int runAmongOthers(byte[] row) {
    turn = (turn + 1) & 0xFFFF;
    int from = turn % 11;
    byte[] buffer = new byte[from + row.length + turn % 13];
    Arrays.fill(buffer, (byte) NEIGHBOURS.charAt(turn % NEIGHBOURS.length()));
    System.arraycopy(row, 0, buffer, from, row.length);
    return kernel.run(buffer, from, from + row.length);
  }

  private void fault(byte[] row, String what) {
    tally.fault("%s [%s] %s".formatted(cast, new String(row, UTF_8), what));
  }
}
