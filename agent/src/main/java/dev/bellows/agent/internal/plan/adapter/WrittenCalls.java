package dev.bellows.agent.internal.plan.adapter;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.runtime.counts.CallText;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetTimestamp;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Like;
import org.apache.spark.sql.catalyst.expressions.LikeAllBase;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.MultiLikeBase;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.RegExpExtractAll;
import org.apache.spark.sql.catalyst.expressions.RegExpReplace;
import org.apache.spark.sql.catalyst.expressions.Size;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.apache.spark.sql.catalyst.expressions.StringSplitSQL;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.catalyst.expressions.objects.StaticInvoke;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/**
 * Calls as a user writes them. Spark's own text names what it has rewritten a call to, and adds
 * defaults, zones and modes.
 */
public final class WrittenCalls {
  private static final TreeNodeTag<Boolean> FOR_DATE = new TreeNodeTag<>("bellowsForDate");

  /** Whether a class has a notation of its own, as operators and casts have. */
  private static final ClassValue<Boolean> HAS_OWN_TEXT =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          try {
            return type.getMethod("toString").getDeclaringClass() != Expression.class;
          } catch (NoSuchMethodException impossible) {
            throw new LinkageError(type.getName(), impossible);
          }
        }
      };

  private final Function<Expression, String> text;

  private WrittenCalls(Function<Expression, String> text) {
    this.text = text;
  }

  /**
   * Returns null where Spark's text is the one that a user writes.
   *
   * @param text writes an argument
   */
  static @Nullable String of(Expression call, Function<Expression, String> text) {
    WrittenCalls calls = new WrittenCalls(text);
    String condition = calls.condition(call);
    return condition != null ? condition : calls.function(call, Scala.children(call));
  }

  /** Spark runs {@code to_date} with a format as a cast of a parse. This gives that parse. */
  public static @Nullable Expression parseForDate(Expression call) {
    return call instanceof Cast cast
            && cast.dataType() instanceof DateType
            && cast.child() instanceof GetTimestamp parse
            && parse.dataType() instanceof TimestampType
        ? parse
        : null;
  }

  /** Has a {@link #parseForDate}, which no other thread may hold, shown as {@code to_date}. */
  public static Expression markForDate(Expression parse) {
    parse.setTagValue(FOR_DATE, true);
    return parse;
  }

  private @Nullable String condition(Expression call) {
    if (call instanceof RLike test) {
      return text.apply(test.left()) + " RLIKE " + text.apply(test.right());
    } else if (call instanceof Like test) {
      String escape = test.escapeChar() == '\\' ? "" : " ESCAPE '" + test.escapeChar() + "'";
      return text.apply(test.left()) + " LIKE " + text.apply(test.right()) + escape;
    } else if (call instanceof MultiLikeBase list) {
      return CallText.likeEach(
          text.apply(list.child()),
          list.isNotSpecified(),
          list instanceof LikeAllBase,
          Scala.list(Scala.call(list, "patterns")));
    }
    return null;
  }

  private @Nullable String function(Expression call, List<Expression> arguments) {
    if (call instanceof RegExpReplace replace && isNumber(replace.pos(), 1)) {
      return call("regexp_replace", arguments.subList(0, 3));
    } else if (call instanceof StringSplit split && isNumber(split.limit(), -1)) {
      return call("split", arguments.subList(0, 2));
    } else if (call instanceof Size size
        && size.child() instanceof RegExpExtractAll all
        && isNumber(all.idx(), 0)) {
      return call("regexp_count", List.of(all.subject(), all.regexp()));
    } else if (call instanceof ElementAt element
        && element.left() instanceof StringSplitSQL split) {
      return call("split_part", List.of(split.str(), split.delimiter(), element.right()));
    } else if (call instanceof GetTimestamp parse) {
      return call(tryPrefix(parse.failOnError()) + nameOf(parse), arguments);
    } else if (parseForDate(call) instanceof GetTimestamp parse) {
      return call(tryPrefix(parse.failOnError()) + "to_date", Scala.children(parse));

    } else if (call instanceof If) {
      return call("if", arguments);
    } else if (call instanceof LambdaFunction lambda) {
      List<Expression> variables = arguments.subList(1, arguments.size());
      return (variables.size() == 1 ? text.apply(variables.get(0)) : call("", variables))
          + " -> "
          + text.apply(lambda.function());
    } else if (call instanceof StaticInvoke && Bindings.of(call) != null) {
      return call(requireNonNull(Bindings.of(call)).function(), arguments);
    } else if (call instanceof Invoke && new UrlAdapter().takes(call)) {
      return call(
          tryPrefix(UrlAdapter.failsOnError(call)) + "parse_url",
          arguments.subList(1, arguments.size()));
    }
    return HAS_OWN_TEXT.get(call.getClass()) ? null : call(call.prettyName(), arguments);
  }

  private String call(String function, List<Expression> arguments) {
    return arguments.stream().map(text).collect(joining(", ", function + "(", ")"));
  }

  private static String nameOf(GetTimestamp parse) {
    if (parse.getTagValue(FOR_DATE).isDefined()) {
      return "to_date";
    }
    return parse.dataType() instanceof TimestampNTZType ? "to_timestamp_ntz" : "to_timestamp";
  }

  /** Without ANSI mode a function and its {@code try_} form are the same expression. */
  private static String tryPrefix(boolean failsOnError) {
    return !failsOnError && SQLConf.get().ansiEnabled() ? "try_" : "";
  }

  private static boolean isNumber(Expression argument, int number) {
    return argument instanceof Literal literal && Integer.valueOf(number).equals(literal.value());
  }
}
