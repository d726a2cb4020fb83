package dev.bellows.demo.internal;

import java.util.List;

/**
 * A job to run without and with the agent. It prints a {@link Measurement} of each step, round
 * after round.
 */
record Workload(Excerpt input, Class<?> job, List<String> arguments, List<? extends Step> steps) {
  static final int ROUNDS = 3;
}
