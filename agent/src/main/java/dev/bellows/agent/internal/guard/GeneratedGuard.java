package dev.bellows.agent.internal.guard;

import dev.bellows.agent.internal.routing.Slots;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprValue;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.apache.spark.sql.catalyst.expressions.codegen.LiteralValue;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Writes the guard of one expression into Spark's generated code.
 *
 * <p>Executors compile this text, with Janino or javac, and may lack the agent. So it names only
 * JDK and Spark types, and holds none of the user's text. The caller gains no more than a call,
 * since HotSpot does not compile a huge method. The guard takes the subject apart, so that no
 * string escapes, and keeps Spark's code in a second method, so that it is small enough to inline.
 *
 * <p>Where Spark's code takes every row, it gets the subject itself and not a rebuilt one. Until
 * that first happens the JIT leaves the branch out, so the subject still does not escape.
 */
final class GeneratedGuard {
  private static final String SLOTS = "bellowsSlots";
  private static final String IS_NULL = "bellowsIsNull";
  private static final String SUBJECT = "bellowsSubject";
  private static final String OPEN = "bellowsOpenSite";

  /** Beyond this, sites share an array, so as not to fill the class's constant pool. */
  private static final int MAX_FIELDS = 1000;

  /**
   * Later guards of a class take the subject whole. Three more calls in each branch of a long CASE
   * exhaust the quick JIT's registers, and cost the interpreter more than the kernels save.
   */
  private static final int GUARDS_GIVEN_PARTS = 16;

  private static final String PARTS = "UTF8String whole, Object base, long offset, int length";

  private static final String TAKE_APART =
      """
      Object base = subject.getBaseObject();
      long offset = subject.getBaseOffset();
      int length = subject.numBytes();""";

  private static final String OPEN_METHOD =
      """
      private Object %s(Object request) {
        try {
          Class sites = Class.forName("%s", true, ClassLoader.getSystemClassLoader());
          return ((java.util.function.Function) sites.getField("OPENER").get(null)).apply(request);
        } catch (Throwable absent) {
          return null;
        }
      }
      """
          .formatted(OPEN, Sites.class.getName());

  private final CodegenContext ctx;
  private final Expression expression;
  private final DataType type;
  private final String javaType;
  private final boolean primitive;

  /** The field that tells the caller to pass the subject too, or null if it always does. */
  private final @Nullable String aside;

  private GeneratedGuard(CodegenContext ctx, Expression expression) {
    this.ctx = ctx;
    this.expression = expression;
    type = expression.dataType();
    javaType = CodeGenerator.javaType(type);
    primitive = CodeGenerator.isPrimitiveType(type);
    long guards = Scala.list(ctx.references()).stream().filter(Object[].class::isInstance).count();
    aside =
        guards < GUARDS_GIVEN_PARTS
            ? ctx.addMutableState("boolean", "bellowsAside", Scala.function(name -> ""), true, true)
            : null;
  }

  /** Stands in for {@code doGenCode}. What Spark's own generators throw passes through. */
  static ExprCode generate(
      Expression expression, Request request, CodegenContext ctx, ExprCode ev) {
    return new GeneratedGuard(ctx, expression).generate(request, ev);
  }

  private ExprCode generate(Request request, ExprCode ev) {
    Expression subject = Scala.children(expression).get(0);
    ExprCode input = subject.genCode(ctx);
    ExprCode stock = new StockCopy(expression).generate(ctx, SUBJECT);

    String site = declareSite(request);
    String guard = ctx.freshName("bellowsGuard");
    String stockName = ctx.freshName("bellowsStock");
    boolean mayBeNull = !stock.isNull().code().equals("false");
    String methods =
        guardMethod(guard, stockName, site, mayBeNull)
            + stockMethod(stockName, site, mayBeNull, stock);
    String call = call(ctx.addNewFunction(guard, methods, false), input.value());

    ExprValue isNull = expression.nullable() ? ev.isNull() : FalseLiteral$.MODULE$;
    String code =
        expression.nullable()
            ? nullableCaller(ev, input.isNull(), call, mayBeNull)
            : javaType + " " + ev.value() + " = " + call + ";";
    return ev.copy(input.code().$plus(Scala.block(code)), isNull, ev.value());
  }

  private String declareSite(Request request) {
    ctx.addImmutableStateIfNotExists(
        "long[]", SLOTS, Scala.function(name -> name + " = new long[" + Slots.COUNT + "];"));
    ctx.addImmutableStateIfNotExists("boolean", IS_NULL, Scala.function(name -> ""));
    ctx.addNewFunction(OPEN, OPEN_METHOD, true);
    String packed = ctx.addReferenceObj("bellowsRequest", request.pack(), "Object");
    String siteType = "java.util.function." + (primitive ? "ToLongBiFunction" : "BiFunction");
    return ctx.addMutableState(
        siteType,
        "bellowsSite",
        Scala.function(name -> "%s = (%s) %s(%s);".formatted(name, siteType, OPEN, packed)),
        ctx.inlinedMutableStates().size() < MAX_FIELDS,
        true);
  }

  private String guardMethod(String name, String stockName, String site, boolean mayBeNull) {
    String ask = primitive ? "long answer = %s.applyAsLong" : "Object answer = %s.apply";
    String isAside = site + " == null || " + slot(SLOTS, Slots.STATUS) + " == " + Slots.ASIDE;
    return """
        private %s %s(%s) {
          %s
          if (%s != null) {
            long[] slots = %s;
            %s = offset;
            %s = length;
            %s(base, slots);
            if (%s < %s) {
              %s
              return %s;
            }
          }
          %s
          return %s(whole, base, offset, length);
        }
        """
        .formatted(
            javaType,
            name,
            aside != null ? PARTS : "UTF8String subject",
            aside != null ? "" : TAKE_APART,
            site,
            SLOTS,
            slot("slots", Slots.OFFSET),
            slot("slots", Slots.LENGTH),
            ask.formatted(site),
            slot("slots", Slots.STATUS),
            Slots.STOCK,
            mayBeNull
                ? IS_NULL + " = " + slot("slots", Slots.STATUS) + " == " + Slots.NULL + ";"
                : "",
            javaType.equals("boolean") ? "answer != 0" : "(" + javaType + ") answer",
            aside != null
                ? aside + " = " + isAside + ";"
                : "UTF8String whole = " + isAside + " ? subject : null;",
            stockName);
  }

  private String stockMethod(String name, String site, boolean mayBeNull, ExprCode stock) {
    String tell = "((java.util.function.Predicate) " + site + ").test";
    String boxedType = CodeGenerator.boxedType(type);
    String boxed = primitive ? boxedType + ".valueOf(" + stock.value() + ")" : stock.value().code();
    return """
        private %s %s(UTF8String %s, Object bellowsBase, long bellowsOffset, int bellowsLength) {
          boolean bellowsCheck = %s != null && %s == %s;
          try {
            if (%s == null) {
              %s = UTF8String.fromAddress(bellowsBase, bellowsOffset, bellowsLength);
            }
            %s
            %s
            if (!(bellowsCheck && %s(%s ? null : (Object) %s))) {
              return %s;
            }
          } catch (Throwable bellowsThrown) {
            if (!(bellowsCheck && %s(bellowsThrown))) {
              org.apache.spark.unsafe.Platform.throwException(bellowsThrown);
            }
          }
          Object bellowsAnswer = ((java.util.function.Supplier) %s).get();
          %s = bellowsAnswer == null;
          return bellowsAnswer == null ? %s : ((%s) bellowsAnswer)%s;
        }
        """
        .formatted(
            javaType,
            name,
            SUBJECT,
            site,
            slot(SLOTS, Slots.STATUS),
            Slots.CHECK,
            SUBJECT,
            SUBJECT,
            stock.code(),
            mayBeNull ? IS_NULL + " = " + stock.isNull() + ";" : "",
            tell,
            stock.isNull(),
            boxed,
            stock.value(),
            tell,
            site,
            IS_NULL,
            CodeGenerator.defaultValue(type, false),
            boxedType,
            primitive ? "." + javaType + "Value()" : "");
  }

  private String call(String guard, ExprValue subject) {
    if (aside == null) {
      return guard + "(" + subject + ")";
    }
    // A cast costs bytecode, and only the literal null needs one.
    String text =
        subject instanceof LiteralValue ? "((UTF8String) " + subject + ")" : subject.code();
    return "%1$s(%2$s ? %3$s : null, %3$s.getBaseObject(), %3$s.getBaseOffset(), %3$s.numBytes())"
        .formatted(guard, aside, text);
  }

  private String nullableCaller(
      ExprCode ev, ExprValue inputIsNull, String call, boolean mayBeNull) {
    return """
        boolean %s = true;
        %s %s = %s;
        if (!%s) {
          %s = %s;
          %s = %s;
        }
        """
        .formatted(
            ev.isNull(),
            javaType,
            ev.value(),
            CodeGenerator.defaultValue(type, false),
            inputIsNull,
            ev.value(),
            call,
            ev.isNull(),
            mayBeNull ? IS_NULL : "false");
  }

  private static String slot(String array, int index) {
    return array + "[" + index + "]";
  }
}
