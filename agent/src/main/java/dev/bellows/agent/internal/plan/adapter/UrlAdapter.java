package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.UrlSpec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.ParseUrl;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * {@code parse_url} and {@code try_parse_url}. Spark 3 evaluates {@code ParseUrl} itself, and Spark
 * 4 replaces it by an {@code Invoke} of an evaluator.
 */
@Adapts(
    function = "parse_url",
    classes = {"ParseUrl", "objects.Invoke"},
    interpretedBy = "eval")
final class UrlAdapter implements CallAdapter {
  private static final String EVALUATOR = Bindings.EXPRESSIONS + "url.ParseUrlEvaluator";

  @Override
  public boolean takes(Expression call) {
    return call instanceof Invoke invoke
        ? invoke.targetObject() instanceof Literal target
            && target.value() != null
            && target.value().getClass().getName().equals(EVALUATOR)
            && invoke.functionName().equals("evaluate")
        : !(call instanceof RuntimeReplaceable);
  }

  @Override
  public @Nullable Spec read(Expression call) {
    List<Expression> arguments = argumentsOf(call);
    boolean fails = failsOnError(call);
    return Literals.read(
        UrlSpec.FUNCTION,
        arguments.subList(1, arguments.size()),
        texts -> new UrlSpec(texts, fails, Literals.collationId(arguments.get(0))));
  }

  @Override
  public List<Expression> operands(Expression call, Spec spec) {
    return argumentsOf(call).subList(0, 1);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        parseUrl(subject, Literals.of("HOST")),
        parseUrl(subject, Literals.of("FILE")),
        parseUrl(subject, Literals.of("QUERY"), Literals.of("q")));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.URLS;
  }

  static boolean failsOnError(Expression call) {
    Object owner = call instanceof Invoke invoke ? ((Literal) invoke.targetObject()).value() : call;
    return (Boolean) Scala.call(owner, "failOnError");
  }

  private static List<Expression> argumentsOf(Expression call) {
    List<Expression> children = Scala.children(call);
    return call instanceof Invoke ? children.subList(1, children.size()) : children;
  }

  private static Expression parseUrl(Expression... arguments) {
    return StaticCalls.asItRuns(
        Scala.construct(ParseUrl.class, Scala.seq((Object[]) arguments), false));
  }
}
