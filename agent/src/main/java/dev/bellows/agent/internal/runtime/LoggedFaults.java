package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.text.internal.Printable;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** The faults of a JVM. Each is logged once, and what it has turned off stays off. */
public final class LoggedFaults implements Faults {
  private static final int MAX_CAUSE_COLUMNS = 400;

  private final Warnings warnings;
  private final Set<String> off = ConcurrentHashMap.newKeySet();
  private final Set<String> skipped = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean agentOff = new AtomicBoolean();

  public LoggedFaults(Warnings warnings) {
    this.warnings = warnings;
  }

  @Override
  public boolean isOff(String feature) {
    return isAgentOff() || off.contains(feature);
  }

  @Override
  public boolean isAgentOff() {
    return agentOff.get();
  }

  @Override
  public void turnOff(String feature, String cause) {
    if (off.add(feature)) {
      warn("Bellows leaves " + feature + " to Spark in this JVM: ", cause);
    }
  }

  @Override
  public void turnOffAgent(String cause) {
    if (!agentOff.getAndSet(true)) {
      warn("Bellows is off: ", cause);
    }
  }

  @Override
  public void broke(String feature, String what, Throwable thrown) {
    if (!Faults.provesNothing(thrown)) {
      turnOff(feature, what + ": " + describe(thrown));
    }
  }

  @Override
  public void skipped(String feature, Throwable thrown) {
    if (!Faults.provesNothing(thrown) && skipped.add(feature)) {
      warn("Bellows leaves one use of " + feature + " to Spark, after ", describe(thrown));
    }
  }

  /** The message may quote the expression that this thread was working on. */
  private static String describe(Throwable thrown) {
    String name = thrown.getClass().getName();
    try {
      String message = thrown.getMessage();
      return message == null ? name : name + ": " + Author.current().redaction().apply(message);
    } catch (RuntimeException | LinkageError findingTheAuthorIsTheFault) {
      return name;
    }
  }

  private void warn(String start, String cause) {
    warnings.warn(start + Printable.of(cause, MAX_CAUSE_COLUMNS));
  }
}
