package dev.bellows.agent.internal.runtime;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The requests that tasks have lately sent, by their {@linkplain Request#idOf id}. Each task of a
 * whole stage brings its own copy of them, and to unpack one and look its spec up costs a task of a
 * few rows more than those rows do.
 *
 * <p>Entries are held weakly, so they need no part of the memory budget. A lost one is worked out
 * again, which happens after most garbage collections. Code that each task generates for itself has
 * new ids each time, and gains nothing here.
 */
final class RecentRequests {
  /** Ids count up, so the guards of a stage take different places. */
  private static final int PLACES = 1024;

  private static final class Entry extends WeakReference<AdmittedRequest> {
    final long id;

    Entry(long id, AdmittedRequest request) {
      super(request);
      this.id = id;
    }
  }

  private final AtomicReferenceArray<@Nullable Entry> entries = new AtomicReferenceArray<>(PLACES);

  @Nullable AdmittedRequest find(long id) {
    Entry entry = entries.get(Math.floorMod(id, PLACES));
    return entry != null && entry.id == id ? entry.get() : null;
  }

  void keep(long id, AdmittedRequest request) {
    entries.set(Math.floorMod(id, PLACES), new Entry(id, request));
  }
}
