package dev.bellows.it.generated;

import dev.bellows.it.Modes;
import java.util.Map;
import java.util.TreeMap;

/**
 * A query with the settings that it runs under. Every query sets the same keys.
 *
 * @param large whether it reads enough rows to earn kernels under default settings
 */
record Query(long seed, int number, boolean large, Map<String, String> settings, String sql) {
  /** The same seed and number give the same query. */
  static Query of(long seed, int number, int sparkMajor) {
    Dice dice = new Dice(seed, number);
    boolean ansi = dice.oneIn(2);
    String mode = dice.oneIn(3) ? "whole-stage" : dice.pick(Modes.ALL);
    Map<String, String> settings = new TreeMap<>(Modes.settings(mode));
    settings.put("spark.sql.ansi.enabled", String.valueOf(ansi));
    settings.put("spark.sql.adaptive.enabled", dice.pick("true", "false"));
    settings.put("spark.sql.subexpressionElimination.enabled", String.valueOf(!dice.oneIn(10)));
    settings.put("spark.sql.session.timeZone", dice.pick("UTC", "America/Los_Angeles"));
    settings.put("spark.sql.mapKeyDedupPolicy", dice.pick("EXCEPTION", "LAST_WIN"));
    settings.put(
        "spark.sql.legacy.timeParserPolicy",
        dice.oneIn(5) ? dice.pick("EXCEPTION", "EXCEPTION", "LEGACY") : "CORRECTED");

    boolean large = number == 0 || dice.oneIn(6);
    String sql;
    if (number == 0) {
      // Chance alone would leave some function too few rows to earn a kernel.
      settings.put("spark.sql.ansi.enabled", "false");
      settings.put("spark.sql.mapKeyDedupPolicy", "LAST_WIN");
      settings.put("spark.sql.legacy.timeParserPolicy", "CORRECTED");
      sql = new Select(dice, Source.plain(dice, "large_json"), large).ofEachFunction();
    } else {
      boolean wellFormed = large ? !dice.oneIn(8) : dice.below(8) < (ansi ? 5 : 1);
      String table = dice.pick(large ? Tables.LARGE : Tables.SMALL);
      sql = new Select(dice, Source.draw(dice, table, wellFormed), large).sql();
    }
    return new Query(
        seed,
        number,
        large,
        settings,
        sparkMajor < 4 ? sql.replace("try_parse_url", "parse_url") : sql);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    text.append("-Dit.seed=" + seed + " -Dit.first=" + number + " -Dit.queries=1\n");
    settings.forEach((key, value) -> text.append("set " + key + "=" + value + ";\n"));
    return text.append(sql).append(';').toString();
  }
}
