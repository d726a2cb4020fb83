package dev.bellows.cli.internal.doctor;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the self-test found.
 *
 * @param failure why it did not run to its end, in which case there are no checks
 * @param log the self-test's output, which is kept unless it passed
 */
record Diagnosis(List<Check> checks, @Nullable String failure, Path log) {
  record Check(String function, boolean sameAnswers, long kernelRows) {
    boolean passed() {
      return sameAnswers && kernelRows > 0;
    }

    String result() {
      if (!sameAnswers) {
        return "FAILED: the answers differ from Spark's";
      }
      return passed() ? "ok" : "FAILED: no row reached a kernel";
    }
  }

  boolean passed() {
    return failure == null && checks.stream().allMatch(Check::passed);
  }
}
