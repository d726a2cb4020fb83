package dev.bellows.agent.internal.spark;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionEquals;
import org.apache.spark.sql.catalyst.expressions.ExpressionStats;
import org.apache.spark.sql.catalyst.expressions.codegen.Block;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeBlock;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.SubExprEliminationState;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;
import scala.collection.immutable.Nil$;
import scala.runtime.AbstractFunction1;
import scala.runtime.AbstractFunction2;
import scala.runtime.BoxedUnit;

/**
 * Every call whose signature has a {@code Seq} in it. That type differs between Scala 2.12 and
 * 2.13, so a direct call would link against only one of them.
 */
public final class Scala {
  private static final ClassValue<Map<String, Method>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private Scala() {}

  /** Calls a public method without parameters. */
  public static Object call(Object target, String name) {
    try {
      Map<String, Method> methods = METHODS.get(target.getClass());
      Method method = methods.get(name);
      if (method == null) {
        method = target.getClass().getMethod(name);
        methods.put(name, method);
      }
      return method.invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + name + " on " + target.getClass().getName(), e);
    }
  }

  /** The elements of a Scala collection. */
  public static List<Object> list(Object collection) {
    List<Object> elements = new ArrayList<>();
    Iterator<?> iterator = ((scala.collection.Iterable<?>) collection).iterator();
    while (iterator.hasNext()) {
      elements.add(iterator.next());
    }
    return elements;
  }

  public static List<Expression> children(Expression expression) {
    return expressions(call(expression, "children"));
  }

  /** The elements of a Scala collection of expressions. */
  public static List<Expression> expressions(Object collection) {
    List<Expression> expressions = new ArrayList<>();
    for (Object element : list(collection)) {
      expressions.add((Expression) element);
    }
    return expressions;
  }

  /** Visits an expression and all below it. */
  public static void forEachNode(Expression expression, Consumer<Expression> action) {
    expression.foreach(
        function(
            node -> {
              action.accept(node);
              return BoxedUnit.UNIT;
            }));
  }

  /** Whether an expression, or any below it, passes a test. */
  public static boolean anyNode(Expression expression, Predicate<Expression> test) {
    return expression.exists(function(test::test));
  }

  /** A Scala list, which is a {@code Seq} of either kind. */
  public static Object seq(@Nullable Object... elements) {
    scala.collection.immutable.List<?> list = Nil$.MODULE$;
    for (int i = elements.length - 1; i >= 0; i--) {
      list = list.$colon$colon(elements[i]);
    }
    return list;
  }

  @SafeVarargs
  @SuppressWarnings({"unchecked", "varargs"})
  public static <T> Iterator<T> iterator(T... elements) {
    return ((scala.collection.Iterable<T>) seq((Object[]) elements)).iterator();
  }

  /** Calls the constructor of a class that takes this many arguments. */
  public static <T> T construct(Class<T> type, Object... arguments) {
    try {
      for (Constructor<?> constructor : type.getConstructors()) {
        if (constructor.getParameterCount() == arguments.length) {
          return type.cast(constructor.newInstance(arguments));
        }
      }
      throw new NoSuchMethodException(arguments.length + " parameters");
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new LinkageError("cannot construct " + type.getName(), e);
    }
  }

  /** The name of a column in an {@code AttributeSeq}, a class that Java source cannot name. */
  public static String columnName(Object columns, int position) {
    Object attributes = call(columns, "attrs");
    return ((Attribute) ((scala.collection.Seq<?>) attributes).apply(position)).name();
  }

  /** The variable that a bound reference reads, or null if it reads the input row. */
  public static @Nullable ExprCode currentVariable(CodegenContext ctx, int ordinal) {
    Object variables = call(ctx, "currentVars");
    return variables == null
        ? null
        : (ExprCode) ((scala.collection.Seq<?>) variables).apply(ordinal);
  }

  /** Whether Spark has evaluated an expression already, as a common subexpression. */
  public static Predicate<Expression> commonSubexpressions(CodegenContext ctx) {
    scala.collection.immutable.Map<ExpressionEquals, ?> common = ctx.subExprEliminationExprs();
    return common.isEmpty() ? node -> false : node -> common.contains(new ExpressionEquals(node));
  }

  /** Each distinct expression that a search for common ones has counted. */
  public static List<Expression> expressionsMetBy(EquivalentExpressions search) {
    try {
      Object all =
          EquivalentExpressions.class.getMethod("getAllExprStates", int.class).invoke(search, 0);
      return list(all).stream().map(state -> ((ExpressionStats) state).expr()).toList();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot reach EquivalentExpressions.getAllExprStates", e);
    }
  }

  /**
   * Generates code in which bound references read these variables, and no subexpression is common.
   */
  public static ExprCode withOnlyTheseInputs(
      CodegenContext ctx, Object variables, Supplier<ExprCode> generate) {
    Object before = call(ctx, "currentVars");
    scala.collection.immutable.Map<ExpressionEquals, SubExprEliminationState> common =
        ctx.subExprEliminationExprs();
    setCurrentVars(ctx, variables);
    ctx.subExprEliminationExprs_$eq(scala.collection.immutable.Map$.MODULE$.empty());
    try {
      return generate.get();
    } finally {
      setCurrentVars(ctx, before);
      ctx.subExprEliminationExprs_$eq(common);
    }
  }

  private static void setCurrentVars(CodegenContext ctx, @Nullable Object variables) {
    try {
      Class<?> seq = CodegenContext.class.getMethod("currentVars").getReturnType();
      CodegenContext.class.getMethod("currentVars_$eq", seq).invoke(ctx, variables);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot reach CodegenContext.currentVars", e);
    }
  }

  /** Java source, which must hold no backslash, as Spark's code generator passes it around. */
  public static Block block(String code) {
    return construct(CodeBlock.class, seq(code), seq());
  }

  /** A function that takes a {@code Seq} of either kind. */
  public static <S, B> Function1<S, B> functionOfSeq(Function<List<Object>, B> body) {
    return function(seq -> body.apply(list(seq)));
  }

  public static <A, B, C> Function2<A, B, C> function(BiFunction<A, B, C> body) {
    return new AbstractFunction2<>() {
      @Override
      public C apply(A first, B second) {
        return body.apply(first, second);
      }
    };
  }

  public static <A, B> Function1<A, B> function(Function<A, B> body) {
    return new AbstractFunction1<>() {
      @Override
      public B apply(A argument) {
        return body.apply(argument);
      }
    };
  }
}
