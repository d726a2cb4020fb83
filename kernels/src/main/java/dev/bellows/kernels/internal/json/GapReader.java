package dev.bellows.kernels.internal.json;

import static dev.bellows.kernels.internal.json.Gap.EMPTY;
import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Checks a {@link Gap} byte by byte, and works out what it does. */
final class GapReader {
  static final int LEVELS_IN_A_STACK = 62;

  private static final long FULL = EMPTY << LEVELS_IN_A_STACK;

  /** The gap that was read last. It is changed in place, and has no spelling. */
  final Gap gap = new Gap(Gap.NONE);

  private final JsonScanner scanner;
  private final @Nullable Place root;
  private final @Nullable JsonPrinter keyPrinter;
  private int start;
  private boolean failed;

  /**
   * @param keyPrinter null, as the root is, if no place is wanted
   */
  GapReader(JsonScanner scanner, @Nullable Place root, @Nullable JsonPrinter keyPrinter) {
    this.scanner = scanner;
    this.root = root;
    this.keyPrinter = keyPrinter;
    gap.marks = new int[root == null ? 0 : 4 * root.placesInTree()];
  }

  /**
   * Reads the gap that starts here, and says whether it is in order. It ends before a scalar,
   * before a container for which the stack has no room, or with the outermost bracket.
   *
   * @param previous it may be {@link #gap} itself
   */
  boolean read(Gap previous, byte[] bytes, int from, int to) {
    start = from;
    failed = false;
    gap.markCount = 0;
    gap.stack = previous.stack;
    gap.inside = previous.inside;
    gap.index = previous.index;
    int at = gap.stack == EMPTY ? enter(root, from) : afterValue(bytes, from, to);
    while (at >= 0 && gap.stack < FULL && JsonScanner.isOpener(JsonScanner.peek(bytes, at, to))) {
      gap.stack = gap.stack << 1 | (bytes[at] == '{' ? 1 : 0);
      at = JsonScanner.firstItem(bytes, at, to, closer());
      at = at >= 0 ? toValue(bytes, at, to) : afterContainer(bytes, ~at, to);
    }
    int end = at < 0 ? ~at : at;
    gap.length = end - from;
    return end != FAILED && !failed;
  }

  /** Returns where the next value starts, or the complement of the outermost container's end. */
  private int afterValue(byte[] bytes, int end, int to) {
    for (int at = end; ; at = ~at) {
      Place place = gap.inside;
      if (place != null && place.depth == depth()) {
        mark(2 * place.number + 1, at);
        gap.index = place.index;
        gap.inside = place.parent;
      }
      if (gap.stack == EMPTY) {
        return ~at;
      }
      at = JsonScanner.nextItem(bytes, at, to, closer());
      if (at >= 0) {
        return toValue(bytes, at, to);
      }
      gap.stack >>>= 1;
    }
  }

  private int afterContainer(byte[] bytes, int end, int to) {
    gap.stack >>>= 1;
    return afterValue(bytes, end, to);
  }

  /** From the start of an item to that of its value. */
  private int toValue(byte[] bytes, int at, int to) {
    Place place = gap.inside;
    Place container = place != null && place.depth == depth() - 1 ? place : null;
    if (closer() == ']') {
      if (container == null) {
        return at;
      }
      gap.index = container.indexAfter(gap.index);
      return enter(container.element(gap.index), at);
    }
    int end = scanner.skipKey(bytes, at, to);
    Place member = container == null || end == FAILED ? null : memberOf(container, bytes, at, end);
    return enter(member, JsonScanner.skipColon(bytes, end, to));
  }

  private @Nullable Place memberOf(Place container, byte[] bytes, int quote, int end) {
    if (!scanner.hasEscape(quote)) {
      return container.member(bytes, quote + 1, end - 1);
    }
    JsonPrinter printer = requireNonNull(keyPrinter);
    printer.setText(bytes, quote, end);
    failed |= printer.out.isSpoiled();
    return container.member(printer.out.bytes(), 0, printer.out.length());
  }

  private int enter(@Nullable Place place, int at) {
    if (place != null) {
      mark(2 * place.number, at);
      gap.inside = place;
      gap.index = -1;
    }
    return at;
  }

  /** There is room for each place's start and end, unless a key is repeated. */
  private void mark(int slot, int at) {
    failed |= gap.markCount == gap.marks.length;
    if (!failed) {
      gap.marks[gap.markCount++] = slot;
      gap.marks[gap.markCount++] = at - start;
    }
  }

  private int depth() {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(gap.stack);
  }

  private int closer() {
    return (gap.stack & 1) != 0 ? '}' : ']';
  }
}
