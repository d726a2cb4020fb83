package dev.bellows.agent.internal.explain;

import dev.bellows.agent.internal.spark.Scala;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.Project;

/**
 * Finds the columns that a query reads from a file. An optimized plan leaves all of them in the
 * relation, and prunes by a projection above it, with only filters between the two.
 */
final class UsedColumns {
  private final IdentityHashMap<Object, Set<String>> byOperator = new IdentityHashMap<>();

  /** Takes a plan's nodes from the top down, and says which columns of each may be used. */
  Predicate<String> visit(Object node) {
    Set<String> used = byOperator.remove(node);
    if (node instanceof Project) {
      passDown(node, new HashSet<>());
    } else if (node instanceof Filter && used != null) {
      passDown(node, used);
    }
    return column -> used == null || used.contains(column);
  }

  private void passDown(Object operator, Set<String> used) {
    for (Object column : Scala.list(Scala.call(operator, "references"))) {
      used.add(((Attribute) column).name());
    }
    byOperator.put(Scala.call(operator, "child"), used);
  }
}
