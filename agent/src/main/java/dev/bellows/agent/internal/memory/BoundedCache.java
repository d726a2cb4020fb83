package dev.bellows.agent.internal.memory;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A cache that forgets its least used entries beyond a weight. Caffeine is loaded at the first use,
 * so that a job without a regex or a cast does not wait for it.
 */
public final class BoundedCache<K, V> {
  private final long capacity;
  private final ToIntFunction<V> weight;
  private volatile @Nullable Cache<K, V> cache;

  /**
   * @param weight about the bytes that a value and its key retain
   */
  public BoundedCache(long capacity, ToIntFunction<V> weight) {
    this.capacity = capacity;
    this.weight = weight;
  }

  /**
   * The key's value. Threads that miss it together wait while one of them makes it.
   *
   * @param make gives null to keep nothing
   */
  public @Nullable V get(K key, Function<K, @Nullable V> make) {
    Cache<K, V> entries = cache;
    return (entries != null ? entries : create()).get(key, make);
  }

  private synchronized Cache<K, V> create() {
    Cache<K, V> entries = cache;
    if (entries == null) {
      entries =
          Caffeine.newBuilder()
              .maximumWeight(capacity)
              .<K, V>weigher((key, value) -> weight.applyAsInt(value))
              .executor(Runnable::run)
              .build();
      cache = entries;
    }
    return entries;
  }
}
