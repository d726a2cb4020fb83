package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import java.util.List;

/**
 * What one JVM tells another about a wrong kernel.
 *
 * @param stages the ids of those that are to fail
 * @param queries the ids of their SQL executions
 */
record Report(
    KernelName kernel, boolean hasUncheckedRows, List<Integer> stages, List<String> queries) {
  Object[] pack() {
    return new Object[] {
      kernel.functions(), kernel.pattern(), kernel.exact(), hasUncheckedRows, stages, queries
    };
  }

  @SuppressWarnings("unchecked")
  static Report unpack(Object message) {
    Object[] parts = (Object[]) message;
    return new Report(
        new KernelName((List<String>) parts[0], (String) parts[1], (Boolean) parts[2]),
        (Boolean) parts[3],
        (List<Integer>) parts[4],
        (List<String>) parts[5]);
  }
}
