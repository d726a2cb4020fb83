package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.analysis.SimpleTableFunctionRegistry;
import org.apache.spark.sql.catalyst.analysis.TableFunctionRegistry$;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/**
 * Makes {@code bellows()} one of Spark's built-in table functions, which each new session copies.
 */
public final class TableFunction {
  private static final String NAME = "bellows";
  private static final String USAGE =
      "_FUNC_() - What Bellows did with each expression, over all executors of this application.";

  private TableFunction() {}

  /** For a driver on which the agent could not start. */
  public static void registerAsOff(String reason) {
    register(
        session ->
            new Table(
                List.of(),
                "Bellows is off: " + reason,
                0,
                executorsOf(session.sparkContext()).size()));
  }

  static void register(Function<SparkSession, Table> table) {
    SimpleTableFunctionRegistry builtIn = TableFunctionRegistry$.MODULE$.builtin();
    // Later releases give built-in functions a database and a catalog.
    FunctionIdentifier other =
        (FunctionIdentifier) Scala.list(Scala.call(builtIn, "listFunction")).get(0);
    builtIn.internalRegisterFunction(
        new FunctionIdentifier(NAME, other.database(), other.catalog()),
        new ExpressionInfo("dev.bellows.BellowsPlugin", null, NAME, USAGE, ""),
        Scala.functionOfSeq(arguments -> plan(arguments, table)));
  }

  /** The ids of the application's executors. In local mode that is the driver's. */
  static List<Object> executorsOf(SparkContext context) {
    return context.isLocal()
        ? List.of("driver")
        : Scala.list(Scala.call(context, "getExecutorIds"));
  }

  /** The rows are part of the plan, so that no task runs for them. */
  private static LogicalPlan plan(List<Object> arguments, Function<SparkSession, Table> table) {
    if (!arguments.isEmpty()) {
      throw new IllegalArgumentException("bellows() takes no arguments");
    }
    SparkSession session = SparkSession.active();
    List<Row> rows = table.apply(session).rows();
    return session.createDataFrame(rows, Table.schema()).queryExecution().logical();
  }
}
