package dev.bellows.agent.internal.codegen;

import static java.util.Objects.requireNonNullElse;

import dev.bellows.agent.internal.plan.Flags;
import dev.bellows.agent.internal.plan.Flags.Flag;
import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Lifetimes;
import dev.bellows.agent.internal.plan.Operators;
import dev.bellows.agent.internal.spark.Scala;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.jspecify.annotations.Nullable;

/**
 * What is known while Spark generates the code that one operator or projection runs for each row:
 * its {@link Flags}, which of its inputs come straight from a scan, and the {@link Lifetimes} of
 * its values.
 *
 * <p>A column is known by the name of its variable, which stays the same however Spark binds it. A
 * scope must not keep Spark's context: see {@link GeneratedClass}.
 */
public final class RowScope {
  private static final Template FLAG_METHOD =
      new Template(
          """
          private boolean ${method}(boolean isNull, UTF8String subject, int index) {
            if (${flags} == null) {
              ${flags} = ${guard}(isNull, subject);
            }
            ${IS_NULL} = false;
            return ${flags}.numElements() > 0 ? ${flags}.getBoolean(index) : ${bySpark};
          }
          """);

  /**
   * Outside whole-stage code, each use of a column makes a string. Only the first flag needs one.
   */
  private static final Template FLAG_OF_ROW_METHOD =
      new Template(
          """
          private boolean ${name}(InternalRow row, int index) {
            return ${flags} != null && ${flags}.numElements() > 0 ? ${flags}.getBoolean(index) : ${method}(false, row.getUTF8String(${column}), index);
          }
          """);

  private static final Template FLAG_OF_ROW =
      new Template(
          """
          boolean ${isNull} = ${subjectIsNull};
          boolean ${value} = !${isNull} && ${call}(${row}, ${index});
          """);

  /** The field that holds a row's flags, and the method that gives one. */
  private record FlagMembers(String field, String method) {}

  private final @Nullable RowScope outer;

  /** Null outside whole-stage code. */
  private final @Nullable Object operator;

  private final Map<String, Attribute> columnOfVariable;
  private final Flags flags;
  private final BooleanSupplier lifetimes;
  private @Nullable Boolean valuesEndWithTheRow;

  private final IdentityHashMap<Group, FlagMembers> flagMembers = new IdentityHashMap<>();
  private final StringBuilder startOfRow = new StringBuilder();

  private RowScope(
      @Nullable RowScope outer,
      @Nullable Object operator,
      Map<String, Attribute> columnOfVariable,
      Flags flags,
      BooleanSupplier lifetimes) {
    this.lifetimes = lifetimes;
    this.outer = outer;
    this.operator = operator;
    this.columnOfVariable = columnOfVariable;
    this.flags = flags;
  }

  /**
   * Spark is about to generate an operator's code for a row whose columns are in these variables.
   */
  public static RowScope enterOperator(
      GeneratedClass target, Object operator, List<Object> variables, CodegenContext ctx) {
    List<Attribute> columns = Operators.outputOf(Operators.childOf(operator));
    Map<ExprId, String> variableOf = new HashMap<>();
    Map<String, Attribute> columnOf = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      String variable = ((ExprCode) variables.get(i)).value().code();
      variableOf.putIfAbsent(columns.get(i).exprId(), variable);
      columnOf.put(variable, columns.get(i));
    }
    Flags flags =
        target
            .stage()
            .flagsIn(
                Operators.alwaysEvaluatedBy(operator),
                node ->
                    node instanceof Attribute column
                        ? variableOf.get(column.exprId())
                        : variableOf(node, ctx));
    target.scope =
        new RowScope(
            target.scope, operator, columnOf, flags, () -> Lifetimes.endWithTheRow(operator));
    return target.scope;
  }

  /** Spark is about to generate a projection of bound expressions. */
  public static RowScope enterProjection(
      GeneratedClass target, List<Expression> expressions, CodegenContext ctx) {
    RowScope outer = target.scope;
    Flags flags = target.stage().flagsIn(expressions, node -> variableOf(node, ctx));
    // In whole-stage code a column may be computed only where it is first read.
    boolean readsARow = Scala.call(ctx, "currentVars") == null;
    BooleanSupplier lifetimes =
        outer != null
            ? outer::valuesEndWithTheRow
            : () -> readsARow && Lifetimes.endWithTheRow(expressions);
    target.scope =
        outer == null
            ? new RowScope(null, null, Map.of(), flags, lifetimes)
            : new RowScope(outer, outer.operator, outer.columnOfVariable, flags, lifetimes);
    return target.scope;
  }

  /** Ends the scope, and returns the statements that have to run before its code, for each row. */
  public String leave(GeneratedClass target) {
    target.scope = outer;
    return startOfRow.toString();
  }

  @Nullable Object operator() {
    return operator;
  }

  /** See {@link Lifetimes}. It is worked out when a guard first asks. */
  boolean valuesEndWithTheRow() {
    if (valuesEndWithTheRow == null) {
      valuesEndWithTheRow = lifetimes.getAsBoolean();
    }
    return valuesEndWithTheRow;
  }

  public @Nullable Flag flagAt(
      Expression expression, Predicate<Expression> opaque, CodegenContext ctx) {
    return flags.find(expression, opaque, node -> variableOf(node, ctx));
  }

  /** Adds what the flag needs to the class, and returns the step that gives its code. */
  public Supplier<ExprCode> addFlag(
      Flag flag, ExprCode result, GeneratedClass target, CodegenContext ctx) {
    FlagMembers members =
        flagMembers.computeIfAbsent(flag.group(), group -> addMembers(flag, target, ctx));
    if (!(flag.subject() instanceof BoundReference column)
        || Scala.currentVariable(ctx, column.ordinal()) != null) {
      GuardCall call = GuardCall.ofFlag(target, members.method(), flag.subject(), flag.index());
      return () -> call.code(call.generateOperands(ctx), result);
    }
    String name = members.field() + "OfColumn" + column.ordinal();
    Map<String, Object> holes =
        new HashMap<>(
            Map.of(
                "name",
                name,
                "flags",
                members.field(),
                "method",
                members.method(),
                "column",
                column.ordinal()));
    holes.put("call", ctx.addNewFunction(name, FLAG_OF_ROW_METHOD.fill(holes), true));
    holes.put("row", ctx.INPUT_ROW());
    holes.put("index", flag.index());
    holes.put("isNull", result.isNull());
    holes.put("value", result.value());
    holes.put(
        "subjectIsNull",
        column.nullable() ? ctx.INPUT_ROW() + ".isNullAt(" + column.ordinal() + ")" : "false");
    return () ->
        result.copy(
            Scala.block(FLAG_OF_ROW.fill(holes)),
            column.nullable() ? result.isNull() : FalseLiteral$.MODULE$,
            result.value());
  }

  /** The first flag that a row needs runs the guard, and the others find its result. */
  private FlagMembers addMembers(Flag flag, GeneratedClass target, CodegenContext ctx) {
    ListStock stock = new ListStock(flag.group(), target);
    String guard = GeneratedGuard.add(flag.group(), stock, target, ctx).method();
    String field =
        ctx.addMutableState("ArrayData", "bellowsFlags", Scala.function(name -> ""), true, true);
    String name = ctx.freshName("bellowsFlag");
    ScannedColumn scanned = scannedColumnOf(flag.subject(), target, ctx);
    String sparksRead = scanned == null ? null : scanned.sparksRead();
    Map<String, String> holes =
        Map.of(
            "method",
            name,
            "flags",
            field,
            "guard",
            guard,
            "bySpark",
            stock.oneFlag(requireNonNullElse(sparksRead, "subject"), "index", ctx),
            "IS_NULL",
            GeneratedClass.IS_NULL);
    startOfRow.append(field).append(" = null;\n");
    return new FlagMembers(field, ctx.addNewFunction(name, FLAG_METHOD.fill(holes), true));
  }

  /** Null unless the operand comes straight from a scan whose read is rewritten. */
  @Nullable ScannedColumn scannedColumnOf(
      Expression operand, GeneratedClass target, CodegenContext ctx) {
    String variable = variableOf(operand, ctx);
    Attribute column = variable == null ? null : columnOfVariable.get(variable);
    return operator == null || column == null
        ? null
        : target.columnOf(Operators.scanOf(operator, column), column.exprId());
  }

  private static @Nullable String variableOf(Expression node, CodegenContext ctx) {
    if (!(node instanceof BoundReference column)) {
      return null;
    }
    ExprCode variable = Scala.currentVariable(ctx, column.ordinal());
    return variable != null ? variable.value().code() : ctx.INPUT_ROW() + "#" + column.ordinal();
  }
}
