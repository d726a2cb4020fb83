package dev.bellows.agent.internal.plan.adapter;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Length;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.expressions.Or;

/**
 * The branches of a CASE and chains of OR or AND. No such expression is a group as it stands, so
 * {@code ListPlanner} reads them, and this has them instrumented and tried.
 */
@Adapts(
    function = "rlike",
    feature = "lists of patterns",
    classes = {"CaseWhen", "Or", "And"},
    interpretedBy = "eval")
final class ListAdapter implements Adapter {

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    List<Expression> tests = FlagsAdapter.tests(subject);
    List<Expression> numbers = IntStream.range(0, tests.size()).mapToObj(Literals::of).toList();
    List<Expression> mixed = new ArrayList<>(numbers);
    mixed.set(1, new Length(subject));
    return List.of(
        tests.stream().reduce(Or::new).orElseThrow(),
        tests.stream().<Expression>map(Not::new).reduce(And::new).orElseThrow(),
        Expressions.caseWhen(tests, numbers, null),
        Expressions.caseWhen(tests, mixed, Literals.of(-1)));
  }
}
