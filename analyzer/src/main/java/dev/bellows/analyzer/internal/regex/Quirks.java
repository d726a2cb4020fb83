package dev.bellows.analyzer.internal.regex;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds the shapes in which Java is not a textbook leftmost-first matcher.
 *
 * <ul>
 *   <li>An empty iteration ends a loop, even below its minimum. That moves spans and captures. It
 *       changes whether there is a match only inside an atomic group, or if the minimum is above
 *       one and the body tests its position: {@code ^(?:^|a){2}b} misses {@code ab}.
 *   <li>A capture is not undone when Java backs out of a look-around, an atomic group or a repeated
 *       fixed shape: {@code (?:(a))+c|b} on {@code ab} captures {@code a}.
 *   <li>A repeated fixed-shape capture inside another loop can keep an early iteration: {@code
 *       (?:(\d)+,)+} on {@code 12,34,} captures {@code 2}.
 * </ul>
 *
 * <p>Quirks that need a supplementary character in the row refuse no pattern: a kernel copies them
 * or declines the row. See {@link dev.bellows.analyzer.internal.regex.tree.PairRules}.
 */
final class Quirks {
  /** What encloses a node. */
  private record Place(boolean orderMatters, boolean leaks, boolean inLoop) {}

  private final IntPredicate wanted;

  /** Then captures decide whether there is a match, so the order of ways matters everywhere. */
  private final boolean hasReferences;

  private Quirks(IntPredicate wanted, boolean hasReferences) {
    this.wanted = wanted;
    this.hasReferences = hasReferences;
  }

  static Optional<Refusal> find(Node root, Flavor flavor, IntPredicate wantedGroups) {
    boolean hasReferences = root.has(BackReference.class::isInstance);
    IntPredicate read =
        hasReferences ? wantedGroups.or(ReferencedGroups.exposedToQuirks(root)::get) : wantedGroups;
    return new Quirks(read, hasReferences)
        .find(root, new Place(flavor != Flavor.BOOLEAN, false, false));
  }

  private Optional<Refusal> find(Node node, Place place) {
    Place inside = place;
    if (node instanceof Capture capture && place.leaks() && wanted.test(capture.group())) {
      return Optional.of(ReasonCode.LEAKING_CAPTURE.at(capture.offset()));
    } else if (node instanceof Look || node instanceof Atomic) {
      inside = new Place(node instanceof Atomic, true, place.inLoop());
    } else if (node instanceof Repeat repeat && repeat.isLoop()) {
      return findInLoop(repeat, place);
    }
    for (Node child : node.children()) {
      Optional<Refusal> quirk = find(child, inside);
      if (quirk.isPresent()) {
        return quirk;
      }
    }
    return Optional.empty();
  }

  private Optional<Refusal> findInLoop(Repeat loop, Place place) {
    Node body = loop.body();
    if (body instanceof BackReference) {
      // Either every iteration is empty or none is.
      return Optional.empty();
    } else if (Shapes.canBeEmpty(body)
        && (place.orderMatters()
            || hasReferences
            || (loop.min() > 1 && body.has(Quirks::dependsOnPosition)))) {
      return Optional.of(ReasonCode.EMPTY_LOOP.at(loop.offset()));
    }
    boolean fixed = isFixedShape(body);
    if (fixed && body instanceof Capture capture) {
      if (wanted.test(capture.group()) && (place.leaks() || place.inLoop())) {
        ReasonCode code =
            place.leaks() ? ReasonCode.LEAKING_CAPTURE : ReasonCode.NESTED_REPEATED_CAPTURE;
        return Optional.of(code.at(capture.offset()));
      }
      body = capture.body();
    }
    return find(body, new Place(place.orderMatters(), place.leaks() || fixed, true));
  }

  private static boolean dependsOnPosition(Node node) {
    return node instanceof Assertion
        || node instanceof Look
        || node instanceof Atomic
        || (node instanceof Repeat repeat && repeat.greed() == Node.Greed.POSSESSIVE);
  }

  /** No alternation and no variable count, outside look-arounds and back-references. */
  static boolean isFixedShape(Node node) {
    if (node instanceof Choice || (node instanceof Repeat count && count.min() != count.max())) {
      return false;
    }
    return node instanceof Look
        || node instanceof BackReference
        || node.children().stream().allMatch(Quirks::isFixedShape);
  }
}
