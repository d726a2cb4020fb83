package dev.bellows.agent.internal.settings;

import static java.util.Comparator.comparingInt;

import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import dev.bellows.text.internal.Printable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds misspelt settings and bad values, and names the nearest valid one. */
public final class Proofreader {
  private static final int MAX_COLUMNS = 80;
  private static final Set<String> YES = Set.of("1", "y", "yes", "on", "enable", "enabled");
  private static final Set<String> NO = Set.of("0", "n", "no", "off", "disable", "disabled");

  private final Map<String, Setting> valid = new LinkedHashMap<>();

  /** SQL functions that Spark rewrites, each with the function that it becomes. */
  private final Map<String, String> aliases = new HashMap<>();

  private Proofreader() {
    for (Setting setting : Setting.values()) {
      SqlFunctions.all().forEach(function -> valid.put(setting.key(function.name()), setting));
    }
    for (SqlFunction function : SqlFunctions.all()) {
      function.aliases().forEach(alias -> aliases.put(alias, function.name()));
    }
  }

  /** One warning for each setting that will be ignored. */
  public static List<String> faults(String prefix, Map<String, String> settings) {
    // Mostly there is none, and then no function's spec has to be loaded.
    return settings.isEmpty() ? List.of() : new Proofreader().read(prefix, settings);
  }

  private List<String> read(String prefix, Map<String, String> settings) {
    List<String> faults = new ArrayList<>();
    for (Map.Entry<String, String> given : settings.entrySet()) {
      String key = given.getKey();
      Setting setting = valid.get(key);
      if (setting == null) {
        faults.add(
            "Bellows ignores the unknown setting %s. Did you mean %s?"
                .formatted(Printable.of(prefix + key, MAX_COLUMNS), prefix + nearestKey(key)));
      } else if (setting.isOfTheApplication() && prefix.equals(Setting.SPARK_PREFIX)) {
        faults.add(
            "Bellows ignores %s in a session: it counts only as the application starts. Did you mean --conf?"
                .formatted(prefix + key));
      } else if (setting.normalize(given.getValue()) == null) {
        faults.add(
            "Bellows ignores %s=%s. %s"
                .formatted(
                    prefix + key,
                    Printable.of(given.getValue(), MAX_COLUMNS),
                    advice(setting, given.getValue())));
      }
    }
    return faults;
  }

  private String nearestKey(String key) {
    int dot = Math.max(0, key.indexOf('.'));
    String function = key.substring(0, dot);
    return nearest(aliases.getOrDefault(function, function) + key.substring(dot), valid.keySet());
  }

  private static String advice(Setting setting, String text) {
    String value = text.strip().toLowerCase(Locale.ROOT);
    if (setting == Setting.SAMPLE) {
      String digits = value.replaceAll("[,_ ]", "");
      String guess = setting.normalize(digits) != null ? digits : NO.contains(value) ? "0" : "auto";
      return "It takes auto or a whole number from 0 up. Did you mean " + guess + "?";
    }
    String guess =
        YES.contains(value)
            ? "true"
            : NO.contains(value) ? "false" : nearest(value, List.of("true", "false"));
    return "It takes true or false. Did you mean " + guess + "?";
  }

  private static String nearest(String text, Collection<String> candidates) {
    String start = text.substring(0, Math.min(text.length(), MAX_COLUMNS)).toLowerCase(Locale.ROOT);
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    return Collections.min(
        candidates,
        comparingInt(candidate -> distance.apply(start, candidate.toLowerCase(Locale.ROOT))));
  }
}
