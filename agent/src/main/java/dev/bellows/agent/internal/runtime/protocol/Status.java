package dev.bellows.agent.internal.runtime.protocol;

/** What a site tells its guard about a row. From {@link #DECLINED} up, Spark's code answers. */
public final class Status {
  /**
   * The answer is what the site returned, or for a primitive type the slot {@link Frame#NUMBER}.
   */
  public static final int ANSWERED = 0;

  /** The answer is NULL. */
  public static final int NULL = 1;

  /** The kernel has no answer to this row, or is still to be built. */
  public static final int DECLINED = 2;

  /** The kernel was not asked, and most likely will not be for the next rows either. */
  public static final int SET_ASIDE = 3;

  /**
   * The row is a sample. The guard runs Spark's code and passes its value, or what it threw, to the
   * site's {@code test}. If that returns true, the answer is the site's {@code get} instead.
   */
  public static final int SAMPLED = 4;

  private Status() {}
}
