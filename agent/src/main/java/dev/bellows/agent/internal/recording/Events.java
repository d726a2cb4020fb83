package dev.bellows.agent.internal.recording;

import dev.bellows.analyzer.internal.SupportLevel;

/** Where the agent reports. It names no JFR class, so that a JVM without JFR can load it. */
public interface Events {
  /** Drops every event. */
  Events NONE = new Events() {};

  default void verdict(Label label, SupportLevel level, String engine, String prefilter) {}

  default void savings(Savings savings) {}

  default void reroute(Label label, String fromRoute, String toRoute, String reason) {}

  default void mismatch(Label label, int rowLength, String cause) {}
}
