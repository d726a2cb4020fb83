package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.jspecify.annotations.Nullable;

/**
 * What the guards of one generated class share: their {@link Stage}, their {@link Frame} and their
 * list of requests. It does not keep Spark's context, so that it can be looked up weakly by that.
 */
public final class GeneratedClass {
  static final String SLOTS = "bellowsSlots";
  static final String BASES = "bellowsBases";

  /** Whether the last guard's result is NULL. */
  static final String IS_NULL = "bellowsIsNull";

  private static final String OPEN = "bellowsOpenSite";
  private static final String OPENER = "bellowsOpener";
  private static final String SITE_TYPE = "java.util.function.Function";

  /** Beyond this, sites share an array, so as not to fill the class's constant pool. */
  private static final int MAX_FIELDS = 1000;

  private static final Template OPEN_METHOD =
      new Template(
          """
          private ${SITE_TYPE} ${OPEN}(Object request, Object[] cursor) {
            try {
              if (${OPENER} == null) {
                Class hooks = Class.forName("${hooks}", true, ClassLoader.getSystemClassLoader());
                ${OPENER} = (${SITE_TYPE}) hooks.getField("SITE_OPENER").get(null);
              }
              return (${SITE_TYPE}) ${OPENER}.apply(new Object[] {request, ${SLOTS}, ${BASES}, cursor});
            } catch (Throwable absent) {
              return null;
            }
          }
          """);

  private final Stage stage;
  private final String hooks;

  /**
   * All requests take one place in the class's {@code references}. With a place each, Spark's own
   * references would move to higher indexes, which take more bytes of its methods.
   */
  private final List<Object> requests = new ArrayList<>();

  /** For each scan, each column whose read is rewritten. */
  private final IdentityHashMap<Object, Map<ExprId, ScannedColumn>> scans = new IdentityHashMap<>();

  private String requestsCode = "";
  private int numbers;

  /** The innermost scope that Spark is generating code in. */
  @Nullable RowScope scope;

  /** The only operand of a guard, while that operand generates its code. */
  @Nullable Expression onlyOperand;

  /**
   * @param hooks the class whose field {@code SITE_OPENER} opens a site, given a packed request,
   *     the two arrays of a frame, and null or the parts of a {@link DictionaryCursor}
   */
  public GeneratedClass(Stage stage, Class<?> hooks) {
    this.stage = stage;
    this.hooks = hooks.getName();
  }

  public Stage stage() {
    return stage;
  }

  public @Nullable RowScope scope() {
    return scope;
  }

  /** Adds a field for the request's site, which is null where there is none, and names it. */
  String addSite(CodegenContext ctx, Object packedRequest, @Nullable String cursor) {
    String open = " = " + OPEN + "(" + refer(ctx, packedRequest) + ", " + cursor + ");";
    boolean ownField = ctx.inlinedMutableStates().size() < MAX_FIELDS;
    return ctx.addMutableState(
        SITE_TYPE, "bellowsSite", Scala.function(name -> name + open), ownField, true);
  }

  /**
   * Adds a boolean that lives as long as Spark's own references do, and names it. A task that reads
   * several partitions makes an object of the class for each, and all get the same references.
   */
  String addSharedFlag(CodegenContext ctx) {
    String cell = " = (boolean[]) " + refer(ctx, new boolean[1]) + ";";
    return ctx.addMutableState(
            "boolean[]", "bellowsCell", Scala.function(name -> name + cell), true, true)
        + "[0]";
  }

  /** Adds an object of a JDK or Spark type to the references, and returns code that gives it. */
  String refer(CodegenContext ctx, Object value) {
    if (requestsCode.isEmpty()) {
      addSharedMembers(ctx);
    }
    requests.add(value);
    return requestsCode + ".get(" + (requests.size() - 1) + ")";
  }

  /** A number for a name. The same class gets the same text each time, which Spark caches by. */
  int nextNumber() {
    return ++numbers;
  }

  void addColumn(Object scan, ExprId column, ScannedColumn code) {
    scans.computeIfAbsent(scan, unused -> new HashMap<>()).put(column, code);
  }

  @Nullable ScannedColumn columnOf(@Nullable Object scan, ExprId column) {
    return scans.getOrDefault(scan, Map.of()).get(column);
  }

  private void addSharedMembers(CodegenContext ctx) {
    ctx.addImmutableStateIfNotExists(
        "long[]", SLOTS, Scala.function(name -> name + " = new long[" + Frame.SLOTS + "];"));
    ctx.addImmutableStateIfNotExists(
        "Object[]",
        BASES,
        Scala.function(name -> name + " = new Object[" + Frame.MAX_OPERANDS + "];"));
    ctx.addImmutableStateIfNotExists("boolean", IS_NULL, Scala.function(name -> ""));
    ctx.addImmutableStateIfNotExists(SITE_TYPE, OPENER, Scala.function(name -> ""));
    Map<String, String> holes =
        Map.of(
            "SITE_TYPE",
            SITE_TYPE,
            "OPEN",
            OPEN,
            "OPENER",
            OPENER,
            "SLOTS",
            SLOTS,
            "BASES",
            BASES,
            "hooks",
            hooks);
    ctx.addNewFunction(OPEN, OPEN_METHOD.fill(holes), true);
    requestsCode = "((java.util.List) references[" + ctx.references().size() + "])";
    ctx.addReferenceObj("bellowsRequests", requests, "Object");
  }
}
