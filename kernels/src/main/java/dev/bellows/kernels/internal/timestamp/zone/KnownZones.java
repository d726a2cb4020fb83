package dev.bellows.kernels.internal.timestamp.zone;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import java.time.ZoneId;
import java.time.zone.ZoneRulesException;

/** Refuses a zone that this JVM has no rules for, as one that another JVM has sent may be. */
public final class KnownZones {
  private KnownZones() {}

  public static boolean hasRules(ZoneId zone) {
    try {
      return zone.getRules() != null;
    } catch (ZoneRulesException unknown) {
      return false;
    }
  }

  public static <T> Verdict<T> unknownZone(ZoneId zone) {
    return Verdict.unsupported(
        new Refusal(
            ReasonCode.UNKNOWN_ZONE,
            "This JVM has no rules for the zone %s; update its time zone data.".formatted(zone)));
  }
}
