package dev.bellows.kernels.internal.spec;

/**
 * A value that a kernel takes from each row. If it is NULL, so is the result.
 *
 * @param isText false for a whole number
 */
public record Operand(String name, boolean isText) {
  /** The text that is matched or parsed. */
  public static final Operand SUBJECT = new Operand("Subject", true);
}
