package dev.bellows.demo.internal;

import dev.bellows.jfr.internal.report.ExpressionSummary;

/** A part of a job that is timed, and has a line in the comparison. */
interface Step {
  String title();

  /** Whether this step runs the recorded expression. */
  boolean holds(ExpressionSummary expression);
}
