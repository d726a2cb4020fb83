package dev.bellows.cli.internal.qualify.events;

import static java.util.stream.Collectors.joining;

import dev.bellows.cli.internal.qualify.plan.Settings;
import dev.bellows.cli.internal.qualify.ranking.Queries;
import dev.bellows.cli.internal.qualify.ranking.Run;
import dev.bellows.text.internal.Secrets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a log says of the application as a whole. */
final class Origin {
  private static final Pattern AGENT =
      Pattern.compile("dev\\.bellows\\.BellowsPlugin|-javaagent:\\S*bellows");
  private static final Pattern OLD_SPARK = Pattern.compile("([12]|3\\.[0-3])\\..*");
  private static final Pattern OLD_JAVA = Pattern.compile("(?:1\\.)?(8|9|1[0-6])\\b");

  private final List<String> notes = new ArrayList<>();

  /** Those of all sessions so far, since a job outside a query does not say whose it is. */
  private final Set<String> redaction = new LinkedHashSet<>();

  private String name;
  private String id = "";
  private Map<String, String> settings = Map.of();
  private boolean ansiByDefault;
  private boolean hadBellows;
  private boolean ended;

  Origin(String address) {
    name = address;
  }

  void accept(Events.LogStart start) {
    ansiByDefault = !start.version().matches("[123]\\..*");
    if (OLD_SPARK.matcher(start.version()).matches()) {
      notes.add("It ran on Spark " + start.version() + ", and Bellows needs 3.4 or later.");
    }
  }

  void accept(Events.Environment environment) {
    settings = environment.settings();
    redaction.addAll(Settings.redactionIn(settings));
    hadBellows |=
        Stream.of(
                    "spark.plugins",
                    "spark.executor.extraJavaOptions",
                    "spark.executor.defaultJavaOptions")
                .anyMatch(key -> AGENT.matcher(settings.getOrDefault(key, "")).find())
            && !settings.getOrDefault("spark.bellows.enabled", "").equalsIgnoreCase("false");
    Matcher java = OLD_JAVA.matcher(environment.jvm().getOrDefault("Java Version", ""));
    String note =
        java.lookingAt()
            ? "It ran on Java " + java.group(1) + ", and Bellows needs 17 or later."
            : null;
    if (note != null && !notes.contains(note)) {
      notes.add(note);
    }
  }

  void accept(Events.ApplicationStart start) {
    name = start.name();
    id = Stream.of(start.id(), start.attempt()).filter(Objects::nonNull).collect(joining("_"));
  }

  void acceptPlan(String description) {
    hadBellows |= description.contains("\n== Bellows ==\n");
  }

  boolean hasEnded() {
    return ended;
  }

  void ended() {
    ended = true;
  }

  Settings settings(Map<String, String> ofSession, boolean hidesConstants) {
    redaction.addAll(Settings.redactionIn(ofSession));
    return new Settings(settings, ofSession, List.copyOf(redaction), ansiByDefault, hidesConstants);
  }

  Run run(Queries queries) {
    List<String> all = new ArrayList<>(notes);
    if (hadBellows) {
      all.add("It ran with Bellows, so no saving is estimated.");
    }
    if (Secrets.hide(redaction, "").equals(Secrets.HIDDEN)) {
      all.add(
          "Its log does not say what Spark was set to redact, so descriptions and patterns are hidden.");
    }
    if (!ended) {
      all.add("A log is unfinished, and counts as far as it goes.");
    }
    return new Run(name, id, hadBellows, all, queries);
  }
}
