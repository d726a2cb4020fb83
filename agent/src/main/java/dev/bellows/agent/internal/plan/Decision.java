package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.runtime.KernelInfo;
import dev.bellows.analyzer.internal.SupportLevel;

/** Whether a group gets a guard, and why not. */
public sealed interface Decision {
  record Guarded(KernelInfo kernel, boolean shadow) implements Decision {}

  /** The oracle does not admit it. */
  record Refused(SupportLevel level) implements Decision {}

  /** The named setting is false. */
  record Disabled(String setting) implements Decision {}

  /** A fault has turned its function off in this JVM. */
  record Faulty() implements Decision {}
}
