package dev.bellows.cli.internal.qualify.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.cli.internal.qualify.ranking.Queries;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginTest {
  @ParameterizedTest
  @CsvSource({
    "spark.plugins, dev.bellows.BellowsPlugin, true",
    "spark.executor.extraJavaOptions, -javaagent:/opt/bellows-agent.jar, true",
    "spark.executor.defaultJavaOptions, -javaagent:/opt/bellows-agent.jar, true",
    "spark.executor.defaultJavaOptions, -javaagent:/opt/other.jar, false"
  })
  void knowsEachWayToLoadTheAgent(String key, String value, boolean hadBellows) {
    Origin origin = new Origin("log");

    origin.accept(new Events.Environment(Map.of(), Map.of(key, value)));

    assertThat(origin.run(new Queries()).hadBellows()).isEqualTo(hadBellows);
  }
}
