package dev.bellows.cli.internal.io;

/** The exit codes of all commands. */
public final class Exit {
  public static final int OK = 0;

  /** The command worked and found a refusal, a mismatch or a failed self-test. */
  public static final int FINDING = 1;

  public static final int USAGE = 2;

  /** A file could not be read or written. */
  public static final int BAD_FILE = 3;

  /** A fault in Bellows itself, or too little memory. */
  public static final int FAULT = 4;

  private Exit() {}
}
