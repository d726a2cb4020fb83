package dev.bellows.jfr.internal;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

/** Marks a point in a JVM's events, so that a reader can tell whether it has them all. */
@Name(StatusEvent.NAME)
@Label("Bellows Status")
@Description("The agent began its own file, dropped or summed up events, or wrote its last counts")
public final class StatusEvent extends BellowsEvent {
  public static final String NAME = "dev.bellows.Status";

  /**
   * The first event of the agent's own file. That file is complete once it has {@link #ENDED} too.
   */
  public static final String STARTED = "started";

  /** Events before this one were dropped. The gap in the sequence numbers shows how many. */
  public static final String DROPPED = "dropped";

  /**
   * Opens a file that had reached its size. The events that follow with the number {@link
   * #SUM_NUMBER} stand for all up to this one's number.
   */
  public static final String SUMMED = "summed";

  public static final long SUM_NUMBER = -1;

  public static final String ENDED = "ended";

  @Label("Status")
  @Description("started, dropped, summed or ended")
  public String status = "";
}
