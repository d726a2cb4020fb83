package dev.bellows.agent.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {

  @AfterEach
  void clearProperty() {
    System.clearProperty("bellows.sample");
  }

  @Test
  void theDefaultsAreOnAndAutomatic() {
    assertThat(new Settings(Map.of(), Map.of()).optionsFor("rlike"))
        .isEqualTo(new Options(null, false, Options.AUTO, false, true, true, true));
  }

  @Test
  void theSessionWinsThenThisJvmThenThePlannerAndBadValuesAreSkipped() {
    Map<String, String> planner = Map.of("sample", "3");
    assertThat(sample(Map.of(), planner)).isEqualTo(3);
    System.setProperty("bellows.sample", "2");
    assertThat(sample(Map.of(), planner)).isEqualTo(2);
    assertThat(sample(Map.of("sample", " 1 "), planner)).isEqualTo(1);
    assertThat(sample(Map.of("sample", "-1"), planner)).isEqualTo(2);
  }

  @Test
  void aFunctionsSettingLeavesOtherFunctionsAlone() {
    Settings settings = new Settings(Map.of("split.enabled", "FALSE"), Map.of());

    assertThat(settings.optionsFor("split").disabledBy()).isEqualTo("split.enabled");
    assertThat(settings.optionsFor("cast").disabledBy()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "enable, true, spark.bellows.enabled",
    "Shadow, true, spark.bellows.shadow",
    "rlike.allowincompatible, true, spark.bellows.rlike.allowIncompatible",
    "regex_extract.enabled, false, spark.bellows.regexp_extract.enabled",
    "to_date.enabled, false, spark.bellows.to_timestamp.enabled",
    "regexp_count.enabled, false, spark.bellows.regexp_extract_all.enabled",
    "vector, off, false",
    "shadow, ture, true",
    "sample, '1,000', 1000",
    "sample, 0.5, auto",
    "sample, 99999999999, auto",
    "record, x.jfr, --conf"
  })
  void aFaultNamesItselfAndTheNearestValidChoice(String key, String value, String nearest) {
    assertThat(Proofreader.faults(Setting.SPARK_PREFIX, Map.of(key, value)))
        .singleElement()
        .asString()
        .contains("spark.bellows." + key)
        .endsWith("Did you mean " + nearest + "?");
  }

  @Test
  void validSettingsGetNoWarning() {
    Map<String, String> valid =
        Map.of("record", "/x", "sample", "auto", "adaptive", "False", "like.enabled", "true");

    assertThat(Proofreader.faults(Setting.PROPERTY_PREFIX, valid)).isEmpty();
  }

  private static int sample(Map<String, String> session, Map<String, String> planner) {
    return new Settings(session, planner).optionsFor("rlike").sample();
  }
}
