package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element;
import java.util.List;

/** Reads one part of a format from a row. Threads share it. */
abstract class Step {
  /** The part is certainly not there. */
  static final int ABSENT = -1;

  /** Only Spark can tell. */
  static final int UNSURE = -2;

  /** Returns the index after the part, {@link #ABSENT} or {@link #UNSURE}. */
  abstract int read(byte[] bytes, int from, int to, Fields fields);

  static int readAll(Step[] steps, byte[] bytes, int from, int to, Fields fields) {
    int at = from;
    for (int i = 0; i < steps.length && at >= 0; i++) {
      at = steps[i].read(bytes, at, to, fields);
    }
    return at;
  }

  static Step[] compile(List<Element> elements) {
    return elements.stream().map(Step::of).toArray(Step[]::new);
  }

  private static Step of(Element element) {
    if (element instanceof Element.Literal literal) {
      return new LiteralStep(literal.text());
    }
    if (element instanceof Element.Numeral numeral) {
      return new NumeralStep(numeral);
    }
    if (element instanceof Element.Fraction fraction) {
      return new FractionStep(fraction.maxDigits());
    }
    if (element instanceof Element.Names names) {
      return new NamesStep(names);
    }
    if (element instanceof Element.Offset offset) {
      return new OffsetStep(offset);
    }
    if (element instanceof Element.ZoneText text) {
      return ZoneTextStep.of(text);
    }
    return new OptionalStep(compile(((Element.OptionalSection) element).elements()));
  }
}
