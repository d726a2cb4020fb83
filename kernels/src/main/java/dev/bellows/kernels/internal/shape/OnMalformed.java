package dev.bellows.kernels.internal.shape;

/** What becomes of a row that Spark's parser certainly rejects. */
public enum OnMalformed {
  NULL,
  /** Spark's code takes it, and raises an error. */
  DECLINE,
  /** NULL under the parser policy CORRECTED. Under another, Spark may raise an error. */
  NULL_IF_CORRECTED
}
