package dev.bellows.cli.internal.io;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** One of the commands. Calling it returns its {@link Exit} code. */
public abstract class Subcommand implements Callable<Integer> {
  protected final Terminal terminal;
  protected final CommonOptions options;

  @Spec private CommandSpec spec = CommandSpec.create();

  protected Subcommand(Terminal terminal, CommonOptions options) {
    this.terminal = terminal;
    this.options = options;
  }

  /**
   * Thrown, it prints the message with a pointer to this command's help, and exits with {@link
   * Exit#USAGE}.
   */
  protected final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
