package dev.bellows.jfr.internal.totals;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;

/**
 * Adds up {@link Totals} by key, in bounded memory. When that is spent, the key that has rested the
 * longest is handed over with its totals, so that no row is lost. It is for one thread at a time.
 */
public final class Tally<K> {
  private final long mostBytes;
  private final ToIntFunction<K> weight;
  private final BiConsumer<K, Totals> overflow;
  private final Map<K, Totals> totals = new LinkedHashMap<>();
  private long bytes;

  /**
   * @param weight about the bytes that a key and its totals retain
   * @param overflow may add what it is handed under a key of no weight
   */
  public Tally(long mostBytes, ToIntFunction<K> weight, BiConsumer<K, Totals> overflow) {
    this.mostBytes = mostBytes;
    this.weight = weight;
    this.overflow = overflow;
  }

  public void add(K key, Totals more) {
    Totals before = totals.remove(key);
    totals.put(key, before == null ? more : before.plus(more));
    bytes += before == null ? weight.applyAsInt(key) : 0;
    while (bytes > mostBytes) {
      K oldest = totals.keySet().iterator().next();
      bytes -= weight.applyAsInt(oldest);
      overflow.accept(oldest, requireNonNull(totals.remove(oldest)));
    }
  }

  /** A copy, with the key that has rested the longest first. */
  public Map<K, Totals> read() {
    return new LinkedHashMap<>(totals);
  }

  /** Reads it, and starts afresh. */
  public Map<K, Totals> take() {
    Map<K, Totals> all = read();
    totals.clear();
    bytes = 0;
    return all;
  }
}
