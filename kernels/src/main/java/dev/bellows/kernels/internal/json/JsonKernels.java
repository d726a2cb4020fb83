package dev.bellows.kernels.internal.json;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.scan.StringStop;
import java.util.function.Supplier;

/** What the kernels on the JSON scanner have in common. */
public final class JsonKernels {
  private static final int WEIGHT = 256;

  private JsonKernels() {}

  /** Makes a kernel's workers. */
  public interface Workers<W extends Worker> {
    W newWorker(JsonScanner scanner, Allowance scratch);
  }

  /**
   * Jackson takes linear time, and does not recurse deeply on any row that a kernel answers.
   *
   * @param why see {@link Kernel}
   * @param compile does what the workers share, when the kernel is built
   */
  public static <W extends Worker> Blueprint<W> blueprint(
      String why, int moreWeight, Supplier<Workers<W>> compile) {
    return new Blueprint<>(
        JsonScanner.LONGEST_ROW,
        simd -> {
          ScannerChoice stops = new ScannerChoice(new StringStop(), simd);
          Workers<W> workers = compile.get();
          return new Kernel<>(
              scratch -> workers.newWorker(new JsonScanner(stops, scratch), scratch),
              "json",
              "none",
              why,
              WEIGHT + moreWeight);
        });
  }
}
