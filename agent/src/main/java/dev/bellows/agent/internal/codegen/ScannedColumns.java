package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.ColumnReaders;
import dev.bellows.agent.internal.plan.Operators;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.execution.CodegenSupport;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites how a columnar scan reads the string columns that guards take.
 *
 * <p>The read notes its row, so that a site can find the row's dictionary id with a {@link
 * DictionaryCursor}.
 *
 * <p>It also spares the scan its string object for each row. Spark reads a nullable column as
 * {@code isNull ? null : vector.getUTF8String(row)}, and the JIT cannot remove an object that
 * merges with null. It can if a NULL is read as an empty string, with its flag still set. That is
 * valid only where nothing looks at the value of a NULL, which {@link ColumnReaders} works out. The
 * new read is a call, and takes fewer bytes than Spark's.
 *
 * <p>Only kernels get the strings of that read. Spark's code behind a guard reads the row again in
 * Spark's way, so a sample checks the read too.
 */
public final class ScannedColumns {

  /** In a wider scan the JIT stops inlining, and then no object can be removed. */
  private static final int MAX_COLUMNS = 16;

  /** A run this long shows a column of mostly NULLs. */
  private static final int LONG_RUN_OF_NULLS = 32;

  private static final Pattern SPARKS_READ =
      Pattern.compile(
          "(?<isNull>\\w+) \\? null : \\((?<vectors>\\w+)\\[(?<column>\\d+)]\\.getUTF8String\\((?<row>\\w+)\\)\\);");

  private static final Template PLAIN_READ =
      new Template(
          """
          private UTF8String ${read}(org.apache.spark.sql.vectorized.ColumnVector vector, int row, boolean isNull) {
            ${row}[0] = row;
            return isNull ? null : vector.getUTF8String(row);
          }
          """);

  /**
   * Where most rows are NULL, the JIT does not inline the guard, and the empty strings would be
   * real allocations. So from the first long run on, a NULL is null again. A dictionary entry needs
   * no new object at all, if a site offers the one that it has. A plain vector is read through its
   * array, if the executor's agent offers that.
   */
  private static final Template EMPTYING_READ =
      new Template(
          """
          private UTF8String ${read}(org.apache.spark.sql.vectorized.ColumnVector vector, int row, boolean isNull) {
            ${row}[0] = row;
            if (vector instanceof ${Writable} && ((${Writable}) vector).hasDictionary() && ${strings} != null) {
              UTF8String entry = isNull ? null : (UTF8String) ((java.util.function.Supplier) ${strings}).get();
              if (isNull || entry != null) {
                return entry;
              }
            }
            Object base = null;
            long offset = 0;
            int length = 0;
            if (isNull) {
              if (${nulls} == ${LONG_RUN}) {
                return null;
              }
              ${nulls} += 1;
            } else if (vector instanceof ${OnHeap} && !((${OnHeap}) vector).hasDictionary() && ${arrayOf} != null && ${nulls} != ${LONG_RUN}) {
              ${OnHeap} plain = (${OnHeap}) vector;
              ${nulls} = 0;
              base = ((java.util.function.Function) ${arrayOf}).apply(plain);
              offset = (long) org.apache.spark.unsafe.Platform.BYTE_ARRAY_OFFSET + plain.getArrayOffset(row);
              length = plain.getArrayLength(row);
            } else {
              UTF8String text = vector.getUTF8String(row);
              if (text == null || ${nulls} == ${LONG_RUN}) {
                return text;
              }
              ${nulls} = 0;
              base = text.getBaseObject();
              offset = text.getBaseOffset();
              length = text.numBytes();
            }
            return UTF8String.fromAddress(base, offset, length);
          }
          """);

  private final CodegenSupport scan;
  private final List<Read> reads = new ArrayList<>();

  /**
   * @param variables those that the scan is about to hand to the rest of its stage
   */
  public ScannedColumns(
      CodegenSupport scan,
      List<Object> variables,
      Function<Expression, @Nullable Plan> guardedPlanAt) {
    this.scan = scan;
    ColumnReaders readers = new ColumnReaders(scan, guardedPlanAt);
    List<Attribute> columns = Operators.outputOf(scan);
    for (int i = 0; i < columns.size(); i++) {
      Attribute column = columns.get(i);
      if (column.nullable() && readers.isReadByGuards(column)) {
        boolean emptiesNulls = columns.size() <= MAX_COLUMNS && readers.isReadOnlyByGuards(column);
        reads.add(new Read(column.exprId(), (ExprCode) variables.get(i), emptiesNulls));
      }
    }
  }

  public void rewrite(GeneratedClass target, CodegenContext ctx) {
    for (Read read : reads.size() <= MAX_COLUMNS ? reads : List.<Read>of()) {
      Matcher sparks = SPARKS_READ.matcher(read.variable().code().toString());
      if (sparks.find()) {
        String name = ctx.freshName("bellowsRead");
        String row =
            ctx.addMutableState(
                "int[]",
                "bellowsRow",
                Scala.function(field -> field + " = new int[1];"),
                true,
                true);
        String offers =
            ctx.addMutableState(
                "Object[]",
                "bellowsOffers",
                Scala.function(field -> field + " = new Object[" + DictionaryCursor.OFFERS + "];"),
                true,
                true);
        String method =
            read.emptiesNulls()
                ? emptyingRead(name, row, offers, ctx)
                : PLAIN_READ.fill(Map.of("read", name, "row", row));
        String call =
            ctx.addNewFunction(name, method, true) + "(${vectors}[${column}], ${row}, ${isNull});";
        String cursor =
            "new Object[] {"
                + sparks.group("vectors")
                + ", Integer.valueOf("
                + sparks.group("column")
                + "), "
                + row
                + ", "
                + offers
                + "}";
        read.variable().code_$eq(Scala.block(sparks.replaceFirst(call)));
        String sparksRead =
            "%s[%s].getUTF8String(%s[0])"
                .formatted(sparks.group("vectors"), sparks.group("column"), row);
        target.addColumn(
            scan,
            read.column(),
            new ScannedColumn(cursor, read.emptiesNulls() ? sparksRead : null));
      }
    }
  }

  private static String emptyingRead(String name, String row, String offers, CodegenContext ctx) {
    String nulls =
        ctx.addMutableState("int", "bellowsNulls", Scala.function(field -> ""), true, true);
    return EMPTYING_READ.fill(
        Map.of(
            "read",
            name,
            "row",
            row,
            "strings",
            offers + "[" + DictionaryCursor.STRINGS + "]",
            "arrayOf",
            offers + "[" + DictionaryCursor.ARRAY + "]",
            "Writable",
            WritableColumnVector.class.getName(),
            "OnHeap",
            OnHeapColumnVector.class.getName(),
            "nulls",
            nulls,
            "LONG_RUN",
            LONG_RUN_OF_NULLS));
  }

  private record Read(ExprId column, ExprCode variable, boolean emptiesNulls) {}
}
