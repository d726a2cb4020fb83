package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import java.util.List;

/**
 * What one JVM tells another about a wrong kernel.
 *
 * @param stages the ids of those that are to fail
 */
record Report(KernelName kernel, boolean hasUncheckedRows, List<Integer> stages) {
  Object[] pack() {
    return new Object[] {kernel.functions(), kernel.pattern(), hasUncheckedRows, stages};
  }

  @SuppressWarnings("unchecked")
  static Report unpack(Object message) {
    Object[] parts = (Object[]) message;
    return new Report(
        new KernelName((List<String>) parts[0], (String) parts[1]),
        (Boolean) parts[2],
        (List<Integer>) parts[3]);
  }
}
