package dev.bellows.agent.internal.privacy;

import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import scala.Option;

/**
 * Knows the ways in which Spark makes a constant of row data, which then looks like query text.
 *
 * <ul>
 *   <li>A subquery's result becomes a literal in the filters that prune partitions, and in those
 *       that a reader is given. Such literals are tagged where they are made.
 *   <li>A SQL variable may hold a query's result, also as the row of a script's loop or cursor. The
 *       optimizer folds it into other constants, which no tag could follow to the executors. So it
 *       marks its whole session.
 * </ul>
 */
public final class RowData {
  private static final TreeNodeTag<Boolean> TAG = new TreeNodeTag<>("bellowsRowData");

  private RowData() {}

  /** Spark has just made this expression, and any literal in it may be row data. */
  public static void tagLiterals(Expression made) {
    Scala.forEachNode(
        made,
        node -> {
          if (node instanceof Literal) {
            node.setTagValue(TAG, true);
          }
        });
  }

  public static boolean isIn(Expression expression) {
    return Scala.anyNode(
        expression, node -> node instanceof Literal && node.getTagValue(TAG).isDefined());
  }

  /** A query of this thread's session reads a {@code VariableDefinition}. */
  public static void variableIsRead(Object variable) {
    Option<SparkSession> session = SparkSession.getActiveSession();
    if (session.isDefined() && !isWrittenInItsDeclaration(variable)) {
      Sessions.noteRowData(session.get());
    }
  }

  /** Backslashes are left out, since SQL doubles them. */
  private static boolean isWrittenInItsDeclaration(Object variable) {
    Literal value = (Literal) Scala.call(variable, "currentValue");
    String declared = (String) Scala.call(variable, "defaultValueSQL");
    return value.value() == null
        || declared.replace("\\", "").contains(value.toString().replace("\\", ""));
  }
}
