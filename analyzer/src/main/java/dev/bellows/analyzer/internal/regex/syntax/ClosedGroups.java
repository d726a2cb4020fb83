package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.CaseRule;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.HashMap;
import java.util.Map;

/** The groups that have ended so far in a pattern, which are those that a reference may name. */
final class ClosedGroups {
  private record Use(int group, CaseRule caseRule) {}

  private final Map<Integer, Capture> byNumber = new HashMap<>();
  private final Map<Use, BackReference> references = new HashMap<>();

  Capture add(Capture capture) {
    byNumber.put(capture.group(), capture);
    return capture;
  }

  BackReference referTo(int group, int flags, int offset) {
    Capture capture = byNumber.get(group);
    if (capture == null) {
      throw new RefusedException(ReasonCode.BACK_REFERENCE.at(offset));
    }
    return references.computeIfAbsent(
        new Use(group, CaseFolding.rule(flags)),
        use -> new BackReference(group, use.caseRule(), outline(capture, use.caseRule())));
  }

  private static Repeat outline(Capture capture, CaseRule caseRule) {
    CodePointSet.Builder taken = new CodePointSet.Builder();
    addCharacters(capture, taken);
    return new Repeat(
        new Chars(CaseFolding.inAnyCase(taken.build(), caseRule)),
        Shapes.minChars(capture),
        Shapes.maxChars(capture),
        Greed.GREEDY,
        capture.offset());
  }

  private static void addCharacters(Node node, CodePointSet.Builder taken) {
    if (node instanceof Chars chars) {
      taken.add(chars.set());
    } else if (!(node instanceof Look)) {
      node.children().forEach(child -> addCharacters(child, taken));
    }
  }
}
