package dev.bellows.benchmarks.internal.options;

/** The command line is wrong. The message is for the user. */
public final class UsageException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
