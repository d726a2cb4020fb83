package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.runtime.counts.Line;
import dev.bellows.agent.internal.runtime.kernel.KernelHandle;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.text.internal.Printable;

/** Whether a call gets a guard, and why not. */
public sealed interface Decision {
  /** Whether the setting {@code enabled} is false, so that the agent says nothing at all. */
  default boolean isIdle() {
    return equals(Off.bySetting(Setting.ENABLED.key("")));
  }

  /** As {@code bellows()} and EXPLAIN name it. */
  default String route() {
    return Line.SPARK;
  }

  /** Why the call is left to Spark; empty if it is not. */
  String reason();

  record Guarded(KernelHandle kernel, Options options) implements Decision {
    @Override
    public String route() {
      return options.shadow() ? Line.SHADOW : Line.KERNEL;
    }

    @Override
    public String reason() {
      return "";
    }
  }

  /** The oracle does not admit it. */
  record Refused(SupportLevel level) implements Decision {
    @Override
    public String reason() {
      Refusal refusal = level.refusal().orElseThrow();
      String place = refusal.offset() == Refusal.NO_OFFSET ? "" : " at offset " + refusal.offset();
      return refusal.code() + place + ": " + Printable.of(refusal.message());
    }
  }

  /** Something keeps all calls of its function from their kernels. */
  record Off(@Override String reason) implements Decision {
    public static Off bySetting(String key) {
      return new Off("Turned off. To opt in: SET " + Setting.SPARK_PREFIX + key + "=true");
    }

    public static Off byFault() {
      return new Off("Turned off by a fault, which this JVM's log names.");
    }
  }
}
