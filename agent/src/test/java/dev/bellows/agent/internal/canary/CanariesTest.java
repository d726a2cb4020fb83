package dev.bellows.agent.internal.canary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.kernels.internal.spec.Spec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanariesTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFailedRunTurnsItsFeatureOffUnlessItsTaskIsBeingKilled(boolean killed) {
    Faults faults = TestRuntime.withRealKernels().runtime.faults();
    Binding binding = Bindings.all().get(0);
    Canaries canaries =
        new Canaries(
            Spec::judge,
            faults,
            (runtime, test) -> {
              if (killed) {
                Thread.currentThread().interrupt();
              }
              return false;
            });

    boolean passes = canaries.of(binding.name(), true, false).passes();

    assertThat(Thread.interrupted()).isEqualTo(killed);
    assertThat(passes).isFalse();
    assertThat(faults.isOff(binding.feature())).isEqualTo(!killed);
  }
}
