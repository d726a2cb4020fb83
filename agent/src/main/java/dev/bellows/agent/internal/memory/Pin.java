package dev.bellows.agent.internal.memory;

/** Keeps a value in its {@link PinningCache}. */
public interface Pin<V> {
  /** The value, until it is unpinned. */
  V value();

  /** Lets the cache evict the value. A second call does nothing. */
  void unpin();
}
