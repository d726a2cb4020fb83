package dev.bellows.kernels.internal.scan.vector;

import dev.bellows.kernels.internal.scan.AnyByte;
import dev.bellows.kernels.internal.scan.AsciiCopy;
import dev.bellows.kernels.internal.scan.BytePair;
import dev.bellows.kernels.internal.scan.Needle;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.StringStop;
import dev.bellows.kernels.internal.scan.Teddy;

/** Chooses a needle's scanner. It is called by name, since a JVM may lack the Vector API. */
public final class VectorScanners {
  private VectorScanners() {}

  public static Scanner of(Needle needle) {
    if (needle instanceof Teddy teddy) {
      return teddy.byLowBits() && Lanes.COUNT > Teddy.LOW_BITS
          ? new VectorLowBitsTeddyScanner(teddy)
          : new VectorTeddyScanner(teddy);
    } else if (needle instanceof AnyByte bytes) {
      return new VectorBlockScanner(bytes);
    } else if (needle instanceof AsciiCopy copy) {
      return new VectorCopyingScanner(copy);
    }
    return needle instanceof StringStop
        ? new VectorStringScanner()
        : new VectorPairScanner((BytePair) needle);
  }
}
