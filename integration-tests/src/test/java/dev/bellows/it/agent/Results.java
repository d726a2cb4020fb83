package dev.bellows.it.agent;

import dev.bellows.launcher.internal.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import jdk.jfr.consumer.RecordedEvent;

/** What a job printed with {@link Jobs#print}, and what the agent recorded meanwhile. */
public final class Results {
  private final Outcome outcome;
  private final Map<String, String> printed = new LinkedHashMap<>();
  private final Map<String, List<RecordedEvent>> events = new LinkedHashMap<>();

  public Results(Outcome outcome) {
    this.outcome = outcome;
    for (String line : outcome.lines(Jobs.RESULT)) {
      int tab = line.indexOf('\t');
      printed.put(line.substring(0, tab), line.substring(tab + 1));
    }
  }

  public Map<String, String> all() {
    return printed;
  }

  public String get(String name) {
    return printed.get(name);
  }

  /** The agent's lines on standard error. */
  public List<String> log() {
    return outcome.stderr().lines().filter(line -> line.contains("Bellows")).toList();
  }

  public List<RecordedEvent> events(String type) {
    return events.computeIfAbsent(type, outcome::events);
  }

  List<RecordedEvent> events(String type, String pattern) {
    return events(type).stream().filter(e -> e.getString("pattern").equals(pattern)).toList();
  }

  /** One field of the Savings events for a pattern, added up. */
  long total(String field, String pattern) {
    return total(field, event -> event.getString("pattern").equals(pattern));
  }

  long total(String field, Predicate<RecordedEvent> which) {
    return events("Savings").stream().filter(which).mapToLong(e -> e.getLong(field)).sum();
  }

  long rows(String pattern) {
    return total("kernelRows", pattern) + total("memoRows", pattern) + total("stockRows", pattern);
  }
}
