package dev.bellows.analyzer.internal;

/** Bounds on a pattern that keep judging and compiling it quick. All lie far above real use. */
public final class RegexLimits {
  /** UTF-16 units in the pattern. */
  public static final int LENGTH = 100_000;

  /** Groups and classes inside each other. */
  public static final int DEPTH = 100;

  /** Literal characters in a row: Java's own compiler takes quadratic time in them. */
  public static final int LITERAL_RUN = 4_000;

  /** Nodes, once the counts of groups are written out. */
  public static final int UNROLLED_SIZE = 120_000;

  /** The minimum lengths of all counts together, which Java adds up in an {@code int}. */
  public static final long COUNTED_LENGTH = 100_000_000;

  /** Characters that a look-behind can span. */
  public static final int LOOK_BEHIND = 1_000;

  /** Different Unicode properties, each of which takes milliseconds to read from the JDK. */
  public static final int PROPERTIES = 24;

  /** Different ranges under {@code (?iu)}, which are read from the JDK too. */
  public static final int FOLDED_RANGES = 200;

  /** Ranges of code points that go into all the classes together. */
  public static final int CLASS_RANGES = 200_000;

  private RegexLimits() {}
}
