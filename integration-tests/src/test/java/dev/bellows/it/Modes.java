package dev.bellows.it;

import java.util.List;
import java.util.Map;

/** The ways in which Spark evaluates an expression. */
public final class Modes {
  public static final List<String> ALL = List.of("whole-stage", "generated", "interpreted");

  private Modes() {}

  /** The settings that choose the mode. */
  public static Map<String, String> settings(String mode) {
    return switch (mode) {
      case "whole-stage" -> codegen("true", "CODEGEN_ONLY");
      case "generated" -> codegen("false", "CODEGEN_ONLY");
      case "interpreted" -> codegen("false", "NO_CODEGEN");
      default -> throw new IllegalArgumentException(mode);
    };
  }

  private static Map<String, String> codegen(String wholeStage, String factoryMode) {
    return Map.of(
        "spark.sql.codegen.wholeStage", wholeStage, "spark.sql.codegen.factoryMode", factoryMode);
  }
}
