package dev.bellows.agent.internal.runtime.fault;

import static java.util.stream.Collectors.joining;

import dev.bellows.agent.internal.settings.Setting;
import java.util.List;

/**
 * Names the kernels that are retired together, alike in each JVM.
 *
 * @param functions those whose settings turn it off. A list may hold calls of two.
 * @param pattern not redacted, and never shown
 * @param exact false for an Incompatible kernel, whose mismatches say nothing of another group of
 *     its pattern
 */
public record KernelName(List<String> functions, String pattern, boolean exact) {
  /** Why a query fails. It names no pattern, since the queries of several users may get it. */
  public String failure() {
    return "Bellows' kernel for %s disagreed with Spark on a checked row, so rows that were not checked may be wrong. Run the application again with %s, and redo what it has written or cached. To have queries go on instead, set %s=false."
        .formatted(
            String.join(" and ", functions),
            functions.stream()
                .map(
                    function ->
                        Setting.SPARK_PREFIX + Setting.FUNCTION_ENABLED.key(function) + "=false")
                .collect(joining(" and ")),
            Setting.SPARK_PREFIX + Setting.FAIL_ON_MISMATCH.key(""));
  }
}
