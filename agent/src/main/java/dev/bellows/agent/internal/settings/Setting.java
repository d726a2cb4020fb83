package dev.bellows.agent.internal.settings;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The settings, by their names after {@link #PROPERTY_PREFIX} or {@link #SPARK_PREFIX}. */
public enum Setting {
  ENABLED("enabled", "true"),
  SAMPLE("sample", "auto"),
  SHADOW("shadow", "false"),
  ADAPTIVE("adaptive", "true"),
  VECTOR("vector", "true"),
  FAIL_ON_MISMATCH("failOnMismatch", "true"),
  RECORD("record", ""),
  SHOW_ALL_SESSIONS("showAllSessions", "false"),
  FUNCTION_ENABLED(".enabled", "true"),
  ALLOW_INCOMPATIBLE(".allowIncompatible", "false");

  public static final String PROPERTY_PREFIX = "bellows.";
  public static final String SPARK_PREFIX = "spark.bellows.";

  private final String suffix;
  private final String defaultValue;

  Setting(String suffix, String defaultValue) {
    this.suffix = suffix;
    this.defaultValue = defaultValue;
  }

  /** The name as it applies to a function, such as {@code sample} or {@code rlike.enabled}. */
  public String key(String function) {
    return suffix.startsWith(".") ? function.concat(suffix) : suffix;
  }

  /** Whether it counts only as an application starts, so that {@code SET} cannot change it. */
  public boolean isOfTheApplication() {
    return this == RECORD || this == SHOW_ALL_SESSIONS;
  }

  String defaultValue() {
    return defaultValue;
  }

  /** The value in its usual spelling, or null if it is not valid. */
  @Nullable String normalize(String text) {
    if (this == RECORD) {
      return text;
    }
    String value = text.strip().toLowerCase(Locale.ROOT);
    boolean valid =
        this == SAMPLE
            ? value.equals(defaultValue) || isCount(value)
            : value.equals("true") || value.equals("false");
    return valid ? value : null;
  }

  private static boolean isCount(String value) {
    try {
      return Integer.parseInt(value) >= 0;
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
