package dev.bellows.cli.internal.io;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Options that may stand before or after a command's name. */
public final class CommonOptions {
  @Option(
      names = "--json",
      scope = ScopeType.INHERIT,
      description = "Print one JSON document instead of text.")
  private boolean json;

  public boolean json() {
    return json;
  }
}
