package dev.bellows.kernels.internal.json.path;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static dev.bellows.kernels.internal.json.JsonScanner.firstItem;
import static dev.bellows.kernels.internal.json.JsonScanner.nextItem;

import dev.bellows.analyzer.internal.json.PathStep;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonPrinter.Escaping;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.KeyFinder;
import dev.bellows.kernels.internal.text.TextBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows a path from its first {@code [*]} on, in a value that has been checked, and writes what
 * it finds as Spark does.
 *
 * <ul>
 *   <li>The first {@code [*]} drops its brackets around a single find: {@code ["x"]} gives {@code
 *       "x"}. One that follows an index, or is inside another, keeps them.
 *   <li>{@code [*][*]} is one step, which also flattens the arrays that it finds.
 *   <li>Brackets that are kept stay even where nothing was found: {@code [],[3]}.
 * </ul>
 */
final class Wildcards {
  private enum Style {
    OUTERMOST,
    BRACKETED,
    FLATTENED
  }

  private final PathStep[] steps;
  private final int firstStep;
  private final @Nullable KeyFinder[] keys;
  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final TextBuffer out;

  /** For keys with escapes, since the printer's text is in use. */
  private final JsonPrinter keyPrinter;

  private Escaping escaping = Escaping.WITH_PAIRS;

  /** In how many of its items, or in itself, the last value that was followed had a find. */
  private int finds;

  Wildcards(
      List<PathStep> path,
      int firstStep,
      JsonScanner scanner,
      JsonPrinter printer,
      Allowance scratch) {
    this.firstStep = firstStep;
    this.scanner = scanner;
    this.printer = printer;
    steps = path.toArray(PathStep[]::new);
    out = printer.out;
    keyPrinter = new JsonPrinter(scanner, scratch);
    keys = new KeyFinder[steps.length];
    for (int step = firstStep; step < steps.length; step++) {
      if (steps[step] instanceof PathStep.Name name) {
        keys[step] = new KeyFinder(List.of(name.name()), scanner, keyPrinter);
      }
    }
  }

  /** Replaces the printer's text, and says whether anything was found. */
  boolean write(byte[] bytes, int from, int to) {
    out.clear();
    escaping = Escaping.WITH_PAIRS;
    boolean afterIndex = firstStep > 0 && steps[firstStep - 1] instanceof PathStep.Index;
    if (follow(
            firstStep,
            afterIndex ? Style.BRACKETED : Style.OUTERMOST,
            bytes,
            scanner.begin(bytes, from, to),
            to)
        == FAILED) {
      out.spoil();
    }
    return finds > 0;
  }

  void shrink() {
    keyPrinter.shrink();
  }

  /** Returns the end of the value. */
  private int follow(int step, Style style, byte[] bytes, int at, int to) {
    int first = JsonScanner.peek(bytes, at, to);
    if (step == steps.length) {
      return first == '[' && style == Style.FLATTENED
          ? followEach(step, style, bytes, at, to)
          : copy(bytes, at, to);
    }
    KeyFinder finder = keys[step];
    if (first != (finder != null ? '{' : '[')) {
      finds = 0;
      return scanner.skipValue(bytes, at, to);
    } else if (finder != null) {
      return followName(finder, step + 1, style, bytes, at, to);
    } else if (steps[step] instanceof PathStep.Index index) {
      return followIndex(
          index.index(), step + 1, isEach(step + 1) ? Style.BRACKETED : style, bytes, at, to);
    } else if (isEach(step + 1)) {
      return inBrackets(step + 2, Style.FLATTENED, bytes, at, to);
    }
    return style == Style.BRACKETED
        ? inBrackets(step + 1, style, bytes, at, to)
        : inBracketsIfSeveral(
            step + 1, style == Style.OUTERMOST ? Style.BRACKETED : style, bytes, at, to);
  }

  private boolean isEach(int step) {
    return step < steps.length && steps[step] instanceof PathStep.Each;
  }

  private int copy(byte[] bytes, int at, int to) {
    int end = scanner.skipValue(bytes, at, to);
    if (end != FAILED) {
      separate();
      printer.addValue(bytes, at, end, escaping);
    }
    finds = 1;
    return end;
  }

  /** Of repeated keys, the first in which something is found counts. */
  private int followName(
      KeyFinder finder, int next, Style style, byte[] bytes, int opener, int to) {
    boolean any = false;
    int at = finder.first(bytes, opener, to);
    for (; at >= 0; at = finder.next(bytes, at, to)) {
      if (any || finder.index() == KeyFinder.OTHER || JsonScanner.peek(bytes, at, to) == 'n') {
        at = scanner.skipValue(bytes, at, to);
      } else {
        at = follow(next, style, bytes, at, to);
        any = finds > 0;
      }
    }
    finds = any ? 1 : 0;
    return ~at;
  }

  private int followIndex(int wanted, int next, Style style, byte[] bytes, int opener, int to) {
    finds = 0;
    int at = firstItem(bytes, opener, to, ']');
    for (int index = 0; at >= 0; index++, at = nextItem(bytes, at, to, ']')) {
      at = index == wanted ? follow(next, style, bytes, at, to) : scanner.skipValue(bytes, at, to);
    }
    return ~at;
  }

  private int inBrackets(int next, Style style, byte[] bytes, int opener, int to) {
    separate();
    out.add('[');
    int end = followEach(next, style, bytes, opener, to);
    out.add(']');
    return end;
  }

  /** Spark writes these to a string first, which leaves supplementary characters as they are. */
  private int inBracketsIfSeveral(int next, Style style, byte[] bytes, int opener, int to) {
    Escaping outer = escaping;
    escaping = Escaping.USUAL;
    int before = out.length();
    separate();
    int bracket = out.length();
    out.add('[');
    int end = followEach(next, style, bytes, opener, to);
    if (finds > 1) {
      out.add(']');
    } else if (finds == 1) {
      out.removeByteAt(bracket);
    } else {
      out.cutTo(before);
    }
    escaping = outer;
    return end;
  }

  private int followEach(int next, Style style, byte[] bytes, int opener, int to) {
    int count = 0;
    int at = firstItem(bytes, opener, to, ']');
    for (; at >= 0; at = nextItem(bytes, at, to, ']')) {
      at = follow(next, style, bytes, at, to);
      count += finds > 0 ? 1 : 0;
    }
    finds = count;
    return ~at;
  }

  /** Comes before each value. */
  private void separate() {
    if (out.length() > 0 && out.bytes()[out.length() - 1] != '[') {
      out.add(',');
    }
  }
}
