package dev.bellows.jfr.internal;

import java.util.List;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;

/**
 * The two fields that number each event. With them, a reader counts an event once even if several
 * files hold it, and notices when one is missing. Recordings of format version 1 lack both fields.
 *
 * <p>The types do not register themselves, because registering starts JFR, which would slow the
 * start of JVMs in which nobody records.
 */
@Category("Bellows")
@StackTrace(false)
@Registered(false)
public abstract class BellowsEvent extends Event {
  /** All event types, in the order in which the agent's files declare them. */
  public static final List<Class<? extends BellowsEvent>> TYPES =
      List.of(
          VerdictEvent.class,
          SavingsEvent.class,
          RerouteEvent.class,
          MismatchEvent.class,
          StatusEvent.class);

  /**
   * The number of a JVM's first event. {@link StatusEvent#STARTED} has 0, because only the agent's
   * own file holds it, and other recordings must not seem to lack it.
   */
  public static final long FIRST_NUMBER = 1;

  @Label("JVM")
  @Description("A random number that all events of one JVM share, or 0 if they are not numbered")
  public long jvm;

  @Label("Sequence")
  @Description("Counts the events of one JVM; a gap means that some were lost")
  public long sequence;
}
