package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The few states that a zone is ever in. A state is an offset and, if names are printed, whether it
 * is daylight-saving time. The text of an offset or a name depends on nothing else, so the running
 * JDK prints it once, for a sample instant.
 */
final class ZoneStates {
  private final ZoneRules rules;
  private final boolean hasNames;
  private final int[] keys;
  private final List<ZonedDateTime> samples;

  ZoneStates(ZoneId zone, boolean hasNames) {
    rules = zone.getRules();
    this.hasNames = hasNames;
    SortedMap<Integer, ZonedDateTime> byKey = new TreeMap<>();
    for (Instant instant : aroundTransitions(rules)) {
      ZonedDateTime sample = instant.atZone(zone);
      byKey.put(key(instant.getEpochSecond(), sample.getOffset().getTotalSeconds()), sample);
    }
    keys = byKey.keySet().stream().mapToInt(Integer::intValue).toArray();
    samples = List.copyOf(byKey.values());
  }

  /** The formatter's text for each state. */
  List<String> texts(DateTimeFormatter formatter) {
    return samples.stream().map(formatter::format).toList();
  }

  /**
   * The state at an instant that has this offset. It is negative for a state that lasted from one
   * change of standard time to another while no clock moved, since Java does not list those.
   */
  int indexAt(long epochSecond, int offset) {
    int key = key(epochSecond, offset);
    int index = 0;
    // No branch, because rows in no order would mispredict it.
    for (int other : keys) {
      index += (other - key) >>> 31;
    }
    return index < keys.length && keys[index] == key ? index : -1;
  }

  private int key(long epochSecond, int offset) {
    int saved =
        hasNames
            ? offset - rules.getStandardOffset(Instant.ofEpochSecond(epochSecond)).getTotalSeconds()
            : 0;
    return 2 * offset + (Integer.signum(saved) & 1);
  }

  /** Both sides of each past transition and of one year's recurring ones, and the far future. */
  private static List<Instant> aroundTransitions(ZoneRules rules) {
    List<ZoneOffsetTransition> transitions = new ArrayList<>(rules.getTransitions());
    int lastYear =
        transitions.isEmpty()
            ? 0
            : transitions.get(transitions.size() - 1).getDateTimeAfter().getYear();
    for (ZoneOffsetTransitionRule rule : rules.getTransitionRules()) {
      transitions.add(rule.createTransition(lastYear + 1));
    }
    List<Instant> instants = new ArrayList<>();
    for (ZoneOffsetTransition transition : transitions) {
      instants.add(transition.getInstant().minusSeconds(1));
      instants.add(transition.getInstant());
    }
    // Standard time may have changed after the last transition.
    instants.add(Instant.ofEpochSecond(Long.MAX_VALUE / Gregorian.MICROS_PER_SECOND));
    return instants;
  }
}
