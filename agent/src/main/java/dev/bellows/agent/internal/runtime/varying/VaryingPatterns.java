package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Budget;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What all sites with patterns from rows share in a JVM. */
public final class VaryingPatterns {
  final BuildFund fund = new BuildFund();
  final Budget scratch;
  final LongSupplier clock;
  private @Nullable Sightings sightings;

  public VaryingPatterns(Budget scratch, LongSupplier clock) {
    this.scratch = scratch;
    this.clock = clock;
  }

  synchronized Sightings sightings() {
    if (sightings == null) {
      sightings = new Sightings();
    }
    return sightings;
  }
}
