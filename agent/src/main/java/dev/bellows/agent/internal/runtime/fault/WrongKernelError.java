package dev.bellows.agent.internal.runtime.fault;

/**
 * Ends the work of a thread that may have passed wrong rows on. It is no {@code Exception}, which a
 * {@code try_} function would turn into NULL.
 */
public final class WrongKernelError extends Error {
  private static final long serialVersionUID = 1;

  WrongKernelError(String message) {
    super(message);
  }
}
