package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.settings.Options;

/**
 * One site's link to the {@link Trust} in its kernel: what a mismatch there means for its query.
 */
public final class Liability {
  private final Trust trust;
  private final Label label;
  private final boolean fails;

  /** Whether the site may answer unchecked without telling the trust first. */
  private boolean cleared;

  private boolean hasUncheckedRows;

  /** A kernel that is not exact fails no query, since its user has accepted other answers. */
  public Liability(ExpressionState expression, Options options, boolean exact) {
    trust = expression.router().trust();
    label = expression.router().label();
    fails = exact && options.failsOnMismatch();
    cleared = !exact;
  }

  /** Whether the kernel is retired. Throws if rows of this site may be wrong. */
  boolean checkRetired() {
    if (!trust.isRetired()) {
      return false;
    } else if (fails && hasUncheckedRows) {
      trust.failIfRowsAreSpoiled();
    }
    return true;
  }

  /** Whether a row may get the kernel's answer unchecked. */
  boolean mayGoUnchecked() {
    return cleared || clear();
  }

  /** A sample of this site disagreed. Throws if any site's rows may be wrong. */
  void kernelWasWrong(int rowLength) {
    trust.wasWrong(label, rowLength);
    if (fails) {
      trust.failIfRowsAreSpoiled();
    }
  }

  void kernelThrew(int rowLength, Throwable thrown) {
    trust.threw(label, rowLength, thrown);
  }

  private boolean clear() {
    cleared = trust.goUnchecked(fails);
    hasUncheckedRows = cleared;
    return cleared;
  }
}
