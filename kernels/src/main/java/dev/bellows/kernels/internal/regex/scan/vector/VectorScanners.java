package dev.bellows.kernels.internal.regex.scan.vector;

import dev.bellows.kernels.internal.regex.scan.Buckets;
import dev.bellows.kernels.internal.regex.scan.Pair;
import dev.bellows.kernels.internal.regex.scan.Probe;
import dev.bellows.kernels.internal.regex.scan.Scanner;

/** Chooses a probe's scanner. It is called by name, since a JVM may lack the Vector API. */
public final class VectorScanners {
  private VectorScanners() {}

  public static Scanner of(Probe probe) {
    if (probe instanceof Buckets buckets) {
      return buckets.byLowBits() && Lanes.COUNT > Buckets.LOW_BITS
          ? new VectorLowBitsScanner(buckets)
          : new VectorBucketScanner(buckets);
    }
    return new VectorPairScanner((Pair) probe);
  }
}
