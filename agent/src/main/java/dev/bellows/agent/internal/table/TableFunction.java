package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.cluster.Cluster;
import dev.bellows.agent.internal.privacy.Sessions;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.analysis.SimpleTableFunctionRegistry;
import org.apache.spark.sql.catalyst.analysis.TableFunctionRegistry$;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/**
 * Makes {@code bellows()} one of Spark's built-in table functions, which each new session copies.
 * The driver asks the executors for their counts when it is read, so it is current after any query,
 * and costs tasks nothing.
 */
public final class TableFunction {
  private static final String NAME = "bellows";
  private static final String USAGE =
      "_FUNC_() - What Bellows did with each expression, over all executors of this application.";

  private TableFunction() {}

  public static void register(AgentRuntime runtime, Cluster cluster) {
    register(
        reader -> {
          List<Object> executors = executorsOf(reader.sparkContext());
          int withAgent = reader.sparkContext().isLocal() ? 1 : cluster.gather(executors);
          runtime.report();
          boolean showsAll =
              Session.ofApplication(SparkEnv.get()).isSet(Setting.SHOW_ALL_SESSIONS, "");
          String own = Sessions.nameOf(reader);
          return new Table(runtime.ledger().readTable(), session -> showsAll || session.equals(own))
              .rows(stateOf(runtime), withAgent, executors.size());
        });
  }

  /** For a driver on which the agent could not start. */
  public static void registerAsOff(String reason) {
    register(
        reader ->
            new Table(Map.of(), session -> false)
                .rows("Bellows is off: " + reason, 0, executorsOf(reader.sparkContext()).size()));
  }

  private static void register(Function<SparkSession, List<Row>> table) {
    SimpleTableFunctionRegistry builtIn = TableFunctionRegistry$.MODULE$.builtin();
    // Later releases give built-in functions a database and a catalog.
    FunctionIdentifier other =
        (FunctionIdentifier) Scala.list(Scala.call(builtIn, "listFunction")).get(0);
    builtIn.internalRegisterFunction(
        new FunctionIdentifier(NAME, other.database(), other.catalog()),
        new ExpressionInfo("dev.bellows.BellowsPlugin", null, NAME, USAGE, ""),
        Scala.functionOfSeq(arguments -> plan(arguments, table)));
  }

  /** The rows are part of the plan, so that no task runs for them. */
  private static LogicalPlan plan(List<Object> arguments, Function<SparkSession, List<Row>> table) {
    if (!arguments.isEmpty()) {
      throw new IllegalArgumentException("bellows() takes no arguments");
    }
    SparkSession session = SparkSession.active();
    return session.createDataFrame(table.apply(session), Table.schema()).queryExecution().logical();
  }

  /** The ids of the application's executors. In local mode that is the driver's. */
  private static List<Object> executorsOf(SparkContext context) {
    return context.isLocal()
        ? List.of("driver")
        : Scala.list(Scala.call(context, "getExecutorIds"));
  }

  private static String stateOf(AgentRuntime runtime) {
    if (runtime.faults().isAgentOff()) {
      return "Bellows is off after a fault, which the driver's log names.";
    }
    return Session.settings().optionsFor("").disabledBy() != null
        ? "Bellows is idle, as bellows.enabled is false."
        : "Bellows " + Version.CURRENT + " is on, and no query has had an expression for it yet.";
  }
}
