package dev.bellows.agent.internal.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A cache, bounded by weight, that keeps a value for as long as it is pinned.
 *
 * <p>An ordinary cache evicts a value that tasks still hold. That frees nothing, and each new task
 * then makes a copy of its own. This one evicts only idle values, the longest idle first, and
 * refuses a new value when the others leave no room.
 *
 * <p>A query's values are idle between its tasks. So a value is not evicted for the query that last
 * pinned it, nor while that query has any other value pinned.
 */
public final class PinningCache<K, V> {
  private final long capacity;
  private final Map<K, Entry> entries = new HashMap<>();
  private final Set<Entry> idle = new LinkedHashSet<>();
  private final Map<String, Integer> pinsByQuery = new HashMap<>();
  private long totalWeight;

  public PinningCache(long capacity) {
    this.capacity = capacity;
  }

  public synchronized boolean contains(K key) {
    return entries.containsKey(key);
  }

  /**
   * Returns null if the key has no value.
   *
   * @param query null if the value may go as soon as it is idle
   */
  public synchronized @Nullable Pin<V> pin(K key, @Nullable String query) {
    Entry entry = entries.get(key);
    if (entry == null) {
      return null;
    }
    Pin<V> pin = new EntryPin(entry, query);
    if (query != null) {
      pinsByQuery.merge(query, 1, Integer::sum);
    }
    entry.lastQuery = query;
    entry.pins++;
    idle.remove(entry);
    return pin;
  }

  public synchronized boolean hasRoomFor(long weight, @Nullable String query) {
    return toEvictFor(weight, query) != null;
  }

  /** Pins the key's value, which is this one unless it has another. Null if there is no room. */
  public synchronized @Nullable Pin<V> addAndPin(
      K key, V value, long weight, @Nullable String query) {
    List<Entry> evicted = entries.containsKey(key) ? null : toEvictFor(weight, query);
    if (evicted != null) {
      for (Entry entry : evicted) {
        idle.remove(entry);
        entries.remove(entry.key);
        totalWeight -= entry.weight;
      }
      entries.put(key, new Entry(key, value, weight));
      totalWeight += weight;
    }
    return pin(key, query);
  }

  /** The entries whose going would make room, or null if there are not enough of them. */
  private @Nullable List<Entry> toEvictFor(long weight, @Nullable String query) {
    List<Entry> evicted = new ArrayList<>();
    long excess = totalWeight + weight - capacity;
    for (Iterator<Entry> longestIdle = idle.iterator(); excess > 0 && longestIdle.hasNext(); ) {
      Entry entry = longestIdle.next();
      String owner = entry.lastQuery;
      if (owner == null || !(owner.equals(query) || pinsByQuery.containsKey(owner))) {
        evicted.add(entry);
        excess -= entry.weight;
      }
    }
    return excess > 0 ? null : evicted;
  }

  private final class Entry {
    final K key;
    final V value;
    final long weight;
    int pins;
    @Nullable String lastQuery;

    Entry(K key, V value, long weight) {
      this.key = key;
      this.value = value;
      this.weight = weight;
    }
  }

  private final class EntryPin implements Pin<V> {
    private final @Nullable String query;
    private @Nullable Entry entry;

    EntryPin(Entry entry, @Nullable String query) {
      this.entry = entry;
      this.query = query;
    }

    @Override
    public V value() {
      synchronized (PinningCache.this) {
        return Objects.requireNonNull(entry, "it is unpinned").value;
      }
    }

    @Override
    public void unpin() {
      synchronized (PinningCache.this) {
        Entry held = entry;
        entry = null;
        if (held != null && query != null) {
          pinsByQuery.computeIfPresent(query, (unused, pins) -> pins == 1 ? null : pins - 1);
        }
        if (held != null && --held.pins == 0) {
          idle.add(held);
        }
      }
    }
  }
}
