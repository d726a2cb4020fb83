package dev.bellows.kernels.internal.timestamp.zone;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A zone id that a row may name. Its rules are read when a row first does. */
public final class Region {
  private final String id;

  /** Threads may race to set it: a table is immutable, and each gets an equal one. */
  private @Nullable ZoneTable table;

  Region(String id) {
    this.id = id;
  }

  public ZoneTable table() {
    ZoneTable known = table;
    if (known == null) {
      known = ZoneTable.of(ZoneId.of(id));
      table = known;
    }
    return known;
  }
}
