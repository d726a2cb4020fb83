package dev.bellows.agent.internal.codegen;

import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.StockCopy;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.kernels.internal.spec.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Writes the guard of one group into Spark's generated code.
 *
 * <p>HotSpot does not compile a method of over 8,000 bytes. So where the expression stood, there is
 * only a {@link GuardCall}, and all else is in two methods of the guard's own.
 */
public final class GeneratedGuard {
  /**
   * The JIT inlines this into its caller, and can then remove a string operand's object. For that,
   * the site gets the string's parts, and Spark's code a string rebuilt from them. The object
   * itself is passed on only in branches that the JIT leaves out until they are first taken. It
   * does that only for a test that it has often seen, so every row meets those tests.
   */
  private static final Template GUARD_METHOD =
      new Template(
          """
          private ${type} ${guard}(${parameters}) {
            ${passNullOn}if (${site} == null || ${anyIsAbsent}) {
              return ${stock}(${arguments}, null, ${SET_ASIDE});
            }
            ${stopAfterAnError}long[] slots = ${SLOTS};
            ${writeOperands}Object answer = ${site}.apply(${firstBase});
            long status = slots[${STATUS}];
            if (status == ${SET_ASIDE}) {
              return ${stock}(${arguments}, null, ${SET_ASIDE});
            } else if (status >= ${DECLINED}) {
              return ${stock}(${argumentsWithoutStrings}, ${firstBase}, (int) status);
            }
            ${IS_NULL} = status == ${NULL};
            return ${typedAnswer};
          }
          """);

  /**
   * A switch that does nothing, in more than the 325 bytes that HotSpot inlines. The first rows go
   * to Spark's code, so the JIT would inline that into the guard, which would then be too large to
   * be inlined itself.
   */
  private static final String BALLAST =
      IntStream.rangeClosed(1, 40)
          .mapToObj(label -> "case " + 5 * label + ":")
          .collect(joining("", "switch (0) {", "}"));

  /** Spark's own code. For a sampled row it then does what {@link Status#SAMPLED} says. */
  private static final Template STOCK_METHOD =
      new Template(
          """
          private ${type} ${stock}(${parameters}, Object bellowsBase, int bellowsStatus) {
            ${BALLAST}
            if (bellowsStatus != ${SET_ASIDE}) {
              ${rebuildStrings}
            }
            if (${site} != null) {
              ${readStringsAgain}
            }
            ${copySubject}boolean bellowsSampled = bellowsStatus == ${SAMPLED};
            try {
              ${stockCode}
              ${IS_NULL} = ${stockIsNull};
              if (!(bellowsSampled && ${tell}(${IS_NULL} ? null : (Object) ${boxedStockValue}))) {
                return ${stockValue};
              }
            } catch (Throwable bellowsThrown) {
              if (!(bellowsSampled && ${tell}(bellowsThrown))) {
                ${noteTheError}
                org.apache.spark.unsafe.Platform.throwException(bellowsThrown);
              }
            }
            Object bellowsAnswer = ((java.util.function.Supplier) ${site}).get();
            ${IS_NULL} = bellowsAnswer == null;
            return bellowsAnswer == null ? ${default} : ((${boxedType}) bellowsAnswer)${unbox};
          }
          """);

  /**
   * Spark's code for a list is at least as long as the text that it moves to a method of its own.
   */
  private static final int LIST_LENGTH = 1024;

  private static final Map<String, Object> CONSTANTS =
      Map.of(
          "BALLAST", BALLAST,
          "SLOTS", GeneratedClass.SLOTS,
          "IS_NULL", GeneratedClass.IS_NULL,
          "STATUS", Frame.STATUS,
          "NULL", Status.NULL,
          "DECLINED", Status.DECLINED,
          "SET_ASIDE", Status.SET_ASIDE,
          "SAMPLED", Status.SAMPLED);

  private final Map<String, Object> holes = new HashMap<>(CONSTANTS);

  private GeneratedGuard() {}

  /** Adds the guard's methods and fields to the class, and returns the way to call it. */
  public static GuardCall add(Group group, GeneratedClass target, CodegenContext ctx) {
    return add(group, group.isList() ? new ListStock(group, target) : null, target, ctx);
  }

  static GuardCall add(
      Group group, @Nullable ListStock list, GeneratedClass target, CodegenContext ctx) {
    Object request = target.stage().requestFor(group, Loans.mayLend(group, target)).pack();
    return add(group, group.spec().operands(), request, list, target, ctx);
  }

  static GuardCall add(
      Group group,
      List<Operand> operands,
      Object request,
      @Nullable ListStock list,
      GeneratedClass target,
      CodegenContext ctx) {
    List<Expression> inputs = group.operands();
    List<OperandText> texts = new ArrayList<>();
    List<ExprCode> variables = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      DataType type = inputs.get(i).dataType();
      ScannedColumn scanned =
          target.scope == null ? null : target.scope.scannedColumnOf(inputs.get(i), target, ctx);
      OperandText text = OperandText.of(operands.get(i), type, i, scanned);
      texts.add(text);
      variables.add(
          ExprCode.apply(
              JavaCode.isNullVariable(text.isNull()), JavaCode.variable(text.name(), type)));
    }
    DataType resultType = group.generatedType();
    ExprCode stock =
        list != null
            ? list.code(texts.get(0).name(), ctx)
            : new StockCopy(group.root(), inputs).generate(ctx, variables);
    String stockCode = stock.code().toString();

    GeneratedGuard guard = new GeneratedGuard();
    guard.fillOperands(texts);
    guard.fillResult(resultType, stock, stockCode);
    guard.holes.put("copySubject", Loans.mayKeepOne(group, target) ? texts.get(0).copy() : "");
    ScannedColumn subject = texts.size() == 1 ? texts.get(0).scanned() : null;
    String cursor = subject == null ? null : subject.cursor();
    String site = target.addSite(ctx, request, cursor);
    guard.fillErrors(group.spec().errorsLinger() ? target.addSharedFlag(ctx) : null, site);

    boolean skipsNulls = group.passesNullOn() && inputs.stream().anyMatch(Expression::nullable);
    boolean mayBeNull = skipsNulls || !stock.isNull().code().equals("false");
    // With one operand, the guard tests for NULL: Spark's code for lower is shorter than that test
    // and a call.
    boolean guardSkips = skipsNulls && inputs.size() == 1;
    guard.fillNulls(guardSkips ? texts.get(0) : null);
    String method = guard.addMethods(ctx, site);
    return new GuardCall(
        target,
        method,
        resultType,
        inputs,
        "",
        skipsNulls && !guardSkips,
        mayBeNull,
        group.isList() ? LIST_LENGTH : stockCode.length());
  }

  private static String unboxing(DataType type) {
    return CodeGenerator.isPrimitiveType(type)
        ? "." + CodeGenerator.javaType(type) + "Value()"
        : "";
  }

  private void fillOperands(List<OperandText> operands) {
    holes.put("parameters", join(operands, OperandText::parameters, ", "));
    holes.put("arguments", join(operands, OperandText::arguments, ", "));
    holes.put("argumentsWithoutStrings", join(operands, OperandText::argumentsWithoutString, ", "));
    holes.put("rebuildStrings", join(operands, OperandText::rebuild, ""));
    holes.put("readStringsAgain", join(operands, OperandText::readAgain, ""));
    holes.put("anyIsAbsent", join(operands, OperandText::isAbsent, " || "));
    holes.put("writeOperands", join(operands, OperandText::write, ""));
    holes.put("firstBase", operands.get(0).base());
  }

  private void fillResult(DataType dataType, ExprCode stock, String stockCode) {
    boolean primitive = CodeGenerator.isPrimitiveType(dataType);
    String type = CodeGenerator.javaType(dataType);
    String boxedType = CodeGenerator.boxedType(dataType);
    String answer = primitive ? "slots[" + Frame.NUMBER + "]" : "answer";
    String stockValue = stock.value().code();
    holes.put("type", type);
    holes.put("boxedType", boxedType);
    holes.put("default", CodeGenerator.defaultValue(dataType, false));
    holes.put(
        "typedAnswer",
        switch (type) {
          case "boolean" -> answer + " != 0";
          case "float" -> "Float.intBitsToFloat((int) " + answer + ")";
          case "double" -> "Double.longBitsToDouble(" + answer + ")";
          default -> "(" + type + ") " + answer;
        });
    holes.put("unbox", unboxing(dataType));
    holes.put("stockCode", stockCode);
    holes.put("stockIsNull", stock.isNull());
    holes.put("stockValue", stockValue);
    holes.put(
        "boxedStockValue", primitive ? boxedType + ".valueOf(" + stockValue + ")" : stockValue);
  }

  /**
   * @param subject null unless the guard itself gives NULL for it
   */
  private void fillNulls(@Nullable OperandText subject) {
    holes.put(
        "passNullOn",
        subject == null
            ? ""
            : "if (%s) { %s = true; return %s; }\n"
                .formatted(subject.isNull(), GeneratedClass.IS_NULL, holes.get("default")));
  }

  /**
   * @param threw null unless the spec's errors linger
   */
  private void fillErrors(@Nullable String threw, String site) {
    holes.put("noteTheError", threw == null ? "" : threw + " = true;");
    holes.put(
        "stopAfterAnError",
        threw == null ? "" : "if (" + threw + ") ((Runnable) " + site + ").run();\n");
  }

  /** Returns the name by which the guard's method is called. */
  private String addMethods(CodegenContext ctx, String site) {
    String name = ctx.freshName("bellowsGuard");
    holes.put("guard", name);
    holes.put("stock", ctx.freshName("bellowsStock"));
    holes.put("site", site);
    holes.put("tell", "((java.util.function.Predicate) " + site + ").test");
    return ctx.addNewFunction(name, GUARD_METHOD.fill(holes) + STOCK_METHOD.fill(holes), false);
  }

  private static String join(
      List<OperandText> operands, Function<OperandText, String> text, String separator) {
    return operands.stream().map(text).collect(joining(separator));
  }
}
