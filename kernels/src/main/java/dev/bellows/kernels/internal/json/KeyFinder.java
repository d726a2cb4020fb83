package dev.bellows.kernels.internal.json;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Visits the members of the objects at one place in a column's documents, and says which of some
 * names each has. It belongs to one thread.
 *
 * <pre>{@code
 * for (at = keys.first(bytes, at, to); at >= 0; at = keys.next(bytes, at, to)) {
 *   at = readValue(keys.index(), bytes, at, to);
 * }
 * return ~at;
 * }</pre>
 *
 * <p>Keys nearly always come in the order of the last object. So it first compares the next bytes
 * with those that followed the same key last time, from the comma to the colon. That spares
 * checking the key and looking it up. It keeps some keys that are none of the names for that.
 */
public final class KeyFinder {
  /** The {@link #index} of a key that is none of the names. */
  public static final int OTHER = -1;

  /** Room in the table for keys that are none of the names. */
  private static final int SPARE_BUCKETS = 16;

  /** Its spelling is what led from its value to the {@link #next} key's. */
  private static final class Key extends Spelling {
    final byte[] name;
    final int index;

    /** Null if the object ended. */
    @Nullable Key next;

    @Nullable Key nextInBucket;

    Key(byte[] name, int index) {
      this.name = name;
      this.index = index;
    }
  }

  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final @Nullable Key[] buckets;

  /** Stands for each key that is not kept. */
  private final Key unknown = new Key(new byte[0], OTHER);

  /** Stands before an object's opening bracket. */
  private final Key start = new Key(new byte[0], OTHER);

  private Key last = start;

  /**
   * @param names which differ from each other, and hold no lone surrogate
   * @param printer its text is overwritten
   */
  public KeyFinder(List<String> names, JsonScanner scanner, JsonPrinter printer) {
    this.scanner = scanner;
    this.printer = printer;
    buckets = new Key[2 * Integer.highestOneBit(names.size() + SPARE_BUCKETS)];
    for (int i = 0; i < names.size(); i++) {
      keep(new Key(names.get(i).getBytes(UTF_8), i));
    }
  }

  /** From an opening bracket: where the first value starts, or the complement of the end. */
  public int first(byte[] bytes, int opener, int to) {
    return after(start, bytes, opener, to);
  }

  /** From the end of a value: where the next starts, or the complement of the object's end. */
  public int next(byte[] bytes, int end, int to) {
    return after(last, bytes, end, to);
  }

  /** The place among the names of the current value's key, or {@link #OTHER}. */
  public int index() {
    return last.index;
  }

  private int after(Key previous, byte[] bytes, int at, int to) {
    if (!previous.standsAt(bytes, at)) {
      return read(previous, bytes, at, to);
    }
    Key key = previous.next;
    if (key == null) {
      return at + previous.length <= to ? ~(at + previous.length) : ~FAILED;
    }
    last = key;
    return JsonScanner.skipSpace(bytes, at + previous.length, to);
  }

  private int read(Key previous, byte[] bytes, int from, int to) {
    int at =
        previous == start
            ? JsonScanner.firstItem(bytes, from, to, '}')
            : JsonScanner.nextItem(bytes, from, to, '}');
    Key key = null;
    if (at >= 0) {
      int end = scanner.skipKey(bytes, at, to);
      key = end == FAILED ? null : keyOf(bytes, at, end);
      at = JsonScanner.skipColon(bytes, end, to);
      if (key == null || at == FAILED) {
        return ~FAILED;
      }
      last = key;
    }
    int end = at < 0 ? ~at : at;
    if (end != FAILED && end - from <= Spelling.LONGEST) {
      previous.set(bytes, from, end);
      previous.next = key;
    }
    return at;
  }

  /** Returns null if there is no room to decode it. */
  private @Nullable Key keyOf(byte[] bytes, int quote, int end) {
    if (!scanner.hasEscape(quote)) {
      return find(bytes, quote + 1, end - 1);
    }
    printer.setText(bytes, quote, end);
    return printer.out.isSpoiled() ? null : find(printer.out.bytes(), 0, printer.out.length());
  }

  private Key find(byte[] bytes, int from, int to) {
    for (Key key = buckets[Spelling.bucketOf(bytes, from, to, buckets.length)];
        key != null;
        key = key.nextInBucket) {
      if (key.name.length == to - from && Arrays.equals(key.name, 0, to - from, bytes, from, to)) {
        return key;
      }
    }
    return to - from < Spelling.LONGEST && scanner.mayKeepKey()
        ? keep(new Key(Arrays.copyOfRange(bytes, from, to), OTHER))
        : unknown;
  }

  private Key keep(Key key) {
    int bucket = Spelling.bucketOf(key.name, 0, key.name.length, buckets.length);
    key.nextInBucket = buckets[bucket];
    buckets[bucket] = key;
    return key;
  }
}
