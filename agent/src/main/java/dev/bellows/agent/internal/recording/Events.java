package dev.bellows.agent.internal.recording;

import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.jfr.internal.totals.Totals;

/** Where the agent reports. It names no JFR class, so that a JVM without JFR can load it. */
public interface Events {
  /** Drops every event. */
  Events NONE = new Events() {};

  // The routes that a reroute names.
  String KERNEL = "kernel";
  String STOCK = "stock";

  default void verdict(Label label, SupportLevel level, String engine, String prefilter) {}

  /** What an expression did since it was last reported. */
  default void savings(Label label, String expression, Totals totals) {}

  default void reroute(Label label, String fromRoute, String toRoute, String reason) {}

  default void mismatch(Label label, int rowLength, String cause) {}
}
