package dev.bellows.agent.internal.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.TestRuntime;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WeaverTest {
  private static final String METRICS = "org.apache.spark.metrics.MetricsSystem";

  private final TestRuntime jvm = TestRuntime.withRealKernels();

  @Test
  void aPatchThatFitsNothingCostsItsClassAndSaysSo() throws IOException {
    Patch fitting = new Patch(METRICS, "stop", 0, LifecycleAdvice.SparkStops.class, METRICS);

    assertThat(transform(METRICS, fitting)).isNotNull();
    assertThat(jvm.warnings).isEmpty();
    assertThat(
            transform(
                METRICS,
                fitting,
                new Patch(METRICS, "halt", 0, LifecycleAdvice.SparkStops.class, METRICS)))
        .isNull();
    assertThat(jvm.warnings).singleElement().asString().contains(METRICS, "halt");
    assertThat(jvm.runtime.faults().isAgentOff()).isFalse();
  }

  @Test
  void withoutAPatchThatProtectsRowDataTheAgentIsOff() throws IOException {
    String filters = "org.apache.spark.sql.catalyst.StructFilters$";

    assertThat(
            transform(
                filters, new Patch(filters, "renamed", 2, QueryAdvice.MakeConstant.class, null)))
        .isNull();
    assertThat(jvm.runtime.faults().isAgentOff()).isTrue();
  }

  private byte[] transform(String className, Patch... patches) throws IOException {
    String name = className.replace('.', '/');
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
      return new Transformer(Map.of(name, List.of(patches)), jvm.runtime.faults())
          .transform(ClassLoader.getSystemClassLoader(), name, null, null, in.readAllBytes());
    }
  }
}
