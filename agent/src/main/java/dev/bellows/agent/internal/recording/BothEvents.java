package dev.bellows.agent.internal.recording;

import dev.bellows.analyzer.internal.SupportLevel;

/** Gives each event to two listeners. */
public record BothEvents(Events first, Events second) implements Events {
  @Override
  public void verdict(Label label, SupportLevel level, String engine, String prefilter) {
    first.verdict(label, level, engine, prefilter);
    second.verdict(label, level, engine, prefilter);
  }

  @Override
  public void savings(Savings savings) {
    first.savings(savings);
    second.savings(savings);
  }

  @Override
  public void reroute(Label label, String fromRoute, String toRoute, String reason) {
    first.reroute(label, fromRoute, toRoute, reason);
    second.reroute(label, fromRoute, toRoute, reason);
  }

  @Override
  public void mismatch(Label label, int rowLength, String cause) {
    first.mismatch(label, rowLength, cause);
    second.mismatch(label, rowLength, cause);
  }
}
