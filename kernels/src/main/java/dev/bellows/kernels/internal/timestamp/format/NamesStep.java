package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element.Names;
import dev.bellows.analyzer.internal.datetime.Field;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A month's name, or AM or PM. The longest name that is there wins. */
final class NamesStep extends Step {
  /** The bits that tell ASCII letters apart, whatever their case. */
  private static final int LETTER_BITS = 0x1F;

  private record Name(LiteralStep text, int value) {}

  private final Field field;
  private final Name[][] byInitial = new Name[LETTER_BITS + 1][];

  NamesStep(Names names) {
    field = names.field();
    for (int initial = 0; initial < byInitial.length; initial++) {
      byInitial[initial] = startingWith(initial, names);
    }
  }

  private static Name[] startingWith(int initial, Names names) {
    return IntStream.range(0, names.names().size())
        .filter(i -> (names.names().get(i).charAt(0) & LETTER_BITS) == initial)
        .boxed()
        .sorted(Comparator.comparingInt(i -> -names.names().get(i).length()))
        .map(i -> new Name(new LiteralStep(names.names().get(i)), names.firstValue() + i))
        .toArray(Name[]::new);
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    if (from == to) {
      return ABSENT;
    }
    if (bytes[from] < 0) {
      return UNSURE;
    }
    for (Name name : byInitial[bytes[from] & LETTER_BITS]) {
      int end = name.text.read(bytes, from, to, fields);
      if (end != ABSENT) {
        return end == UNSURE ? UNSURE : fields.set(field, name.value, end, end);
      }
    }
    return ABSENT;
  }
}
