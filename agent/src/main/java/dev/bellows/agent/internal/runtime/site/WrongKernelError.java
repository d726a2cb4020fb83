package dev.bellows.agent.internal.runtime.site;

/**
 * Ends the work of a thread that may have passed wrong rows on. It is no {@code Exception}, which a
 * {@code try_} function would turn into NULL.
 */
final class WrongKernelError extends Error {
  private static final long serialVersionUID = 1;

  WrongKernelError(String message) {
    super(message);
  }
}
