package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static dev.bellows.kernels.internal.json.JsonScanner.firstItem;
import static dev.bellows.kernels.internal.json.JsonScanner.nextItem;

import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.Values;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The converters of arrays and maps. */
final class Containers {
  private static final int FIRST_ITEMS = 4;

  private Containers() {}

  private static @Nullable Object[] withRoomFor(int place, @Nullable Object[] items) {
    return place < items.length ? items : Arrays.copyOf(items, 2 * place);
  }

  private static @Nullable Object[] cutTo(int count, @Nullable Object[] items) {
    return count == items.length ? items : Arrays.copyOf(items, count);
  }

  static final class OfArray extends Converter {
    private final Converter element;
    private final Function<@Nullable Object[], @Nullable Object> container;

    /**
     * @param container makes the value of its elements
     */
    OfArray(Converter element, Function<@Nullable Object[], @Nullable Object> container) {
      this.element = element;
      this.container = container;
    }

    @Override
    int convert(int first, byte[] bytes, int opener, int to, @Nullable Object[] into, int place) {
      if (first != '[') {
        return FAILED;
      }
      @Nullable Object[] elements = new Object[FIRST_ITEMS];
      int count = 0;
      int at = firstItem(bytes, opener, to, ']');
      for (; at >= 0; at = nextItem(bytes, at, to, ']')) {
        elements = withRoomFor(count, elements);
        at = element.read(bytes, at, to, elements, count++);
      }
      into[place] = container.apply(cutTo(count, elements));
      return ~at;
    }
  }

  /** As in Spark, a repeated key gives two entries. */
  static final class OfMap extends Converter {
    private final Converter value;
    private final JsonScanner scanner;
    private final JsonPrinter printer;
    private final Values values;

    OfMap(Converter value, Converters shared) {
      this.value = value;
      scanner = shared.scanner;
      printer = shared.printer;
      values = shared.values;
    }

    @Override
    int convert(int first, byte[] bytes, int opener, int to, @Nullable Object[] into, int place) {
      if (first != '{') {
        return FAILED;
      }
      @Nullable Object[] keys = new Object[FIRST_ITEMS];
      @Nullable Object[] entries = new Object[FIRST_ITEMS];
      int count = 0;
      int at = firstItem(bytes, opener, to, '}');
      for (; at >= 0; at = nextItem(bytes, at, to, '}')) {
        int end = scanner.skipKey(bytes, at, to);
        Object key = end == FAILED ? null : printer.textOfSkipped(bytes, at, end, values);
        if (key == null) {
          return FAILED;
        }
        keys = withRoomFor(count, keys);
        entries = withRoomFor(count, entries);
        keys[count] = key;
        at = value.read(bytes, JsonScanner.skipColon(bytes, end, to), to, entries, count++);
      }
      into[place] = values.map(cutTo(count, keys), cutTo(count, entries));
      return ~at;
    }
  }
}
