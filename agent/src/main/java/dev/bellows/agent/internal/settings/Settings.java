package dev.bellows.agent.internal.settings;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a query was planned with. Of the valid values for a name, the session's wins,
 * then this JVM's system property, then that of the JVM that planned the query.
 *
 * @param session the session's settings, without their prefix
 * @param driver the planning JVM's system properties, without their prefix
 */
public record Settings(Map<String, String> session, Map<String, String> driver) {
  /** Turning it off turns off each function whose name starts with {@link #KIND_OF_CAST}. */
  private static final String CAST = "cast";

  private static final String KIND_OF_CAST = "cast_to_";

  /** This JVM's properties under {@link Setting#PROPERTY_PREFIX}, without that prefix. */
  public static Map<String, String> systemProperties() {
    Map<String, String> found = new HashMap<>();
    for (Map.Entry<Object, Object> property : System.getProperties().entrySet()) {
      if (property.getKey() instanceof String name && name.startsWith(Setting.PROPERTY_PREFIX)) {
        found.put(
            name.substring(Setting.PROPERTY_PREFIX.length()), String.valueOf(property.getValue()));
      }
    }
    return found;
  }

  public Options optionsFor(String function) {
    String sample = value(Setting.SAMPLE, function);
    return new Options(
        disabledBy(function),
        isSet(Setting.ALLOW_INCOMPATIBLE, function),
        sample.equals(Setting.SAMPLE.defaultValue()) ? Options.AUTO : Integer.parseInt(sample),
        isSet(Setting.SHADOW, function),
        isSet(Setting.ADAPTIVE, function),
        isSet(Setting.VECTOR, function),
        isSet(Setting.FAIL_ON_MISMATCH, function));
  }

  private @Nullable String disabledBy(String function) {
    if (!isSet(Setting.ENABLED, function)) {
      return Setting.ENABLED.key(function);
    }
    if (function.startsWith(KIND_OF_CAST) && !isSet(Setting.FUNCTION_ENABLED, CAST)) {
      return Setting.FUNCTION_ENABLED.key(CAST);
    }
    return isSet(Setting.FUNCTION_ENABLED, function)
        ? null
        : Setting.FUNCTION_ENABLED.key(function);
  }

  public boolean isSet(Setting setting, String function) {
    return value(setting, function).equals("true");
  }

  private String value(Setting setting, String function) {
    String key = setting.key(function);
    @Nullable String[] candidates = {
      session.get(key), System.getProperty(Setting.PROPERTY_PREFIX.concat(key)), driver.get(key)
    };
    for (String candidate : candidates) {
      String value = candidate == null ? null : setting.normalize(candidate);
      if (value != null) {
        return value;
      }
    }
    return setting.defaultValue();
  }
}
