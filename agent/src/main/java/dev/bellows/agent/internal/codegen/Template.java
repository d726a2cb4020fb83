package dev.bellows.agent.internal.codegen;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Java source with named holes, written {@code ${name}}. Outside whole-stage code, Spark generates
 * code anew in every task, so the holes are found once.
 */
final class Template {
  private static final Pattern HOLE = Pattern.compile("\\$\\{(\\w+)}");

  private final List<String> holes;

  /** The text before each hole, and after the last. */
  private final List<String> texts;

  Template(String source) {
    // Spark reads the text several times over, and indents it itself where it shows it.
    String unindented = source.replaceAll("(?m)^ +", "");
    holes = HOLE.matcher(unindented).results().map(hole -> hole.group(1)).toList();
    texts = List.of(HOLE.split(unindented, -1));
  }

  /** Results go in as they are, and are not searched for holes. */
  String fill(Map<String, ?> values) {
    StringBuilder filled = new StringBuilder();
    for (int i = 0; i < holes.size(); i++) {
      String hole = holes.get(i);
      filled.append(texts.get(i)).append(Objects.requireNonNull(values.get(hole), hole));
    }
    return filled.append(texts.get(holes.size())).toString();
  }
}
