package dev.bellows.analyzer.internal;

/**
 * Ends a parse at the first construct that is not admitted. The oracles catch it and return a
 * {@link Verdict}, so it has no stack trace and never leaves this module.
 */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Refusal refusal;

  public RefusedException(Refusal refusal) {
    super(refusal.message(), null, false, false);
    this.refusal = refusal;
  }

  public Refusal refusal() {
    return refusal;
  }
}
