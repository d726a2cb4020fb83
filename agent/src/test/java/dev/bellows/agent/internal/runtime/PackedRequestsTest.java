package dev.bellows.agent.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.kernels.internal.spec.InstrSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedRequestsTest {
  private final AgentRuntime runtime = TestRuntime.withRealKernels().runtime;
  private final List<Request> opened = new ArrayList<>();

  @Test
  void eachOfManyRequestsGetsItsOwnSpec() {
    List<Request> requests = IntStream.range(0, 3000).mapToObj(n -> request("a" + n)).toList();
    List<Object[]> packed = requests.stream().map(Request::pack).toList();

    for (int task = 0; task < 2; task++) {
      opened.clear();
      packed.forEach(request -> open(request.clone()));
      assertThat(opened).isEqualTo(requests);
    }
  }

  @Test
  void aFaultReachesARequestThatAnEarlierTaskSent() {
    Object[] packed = request("a").pack();
    assertThat(open(packed)).isNotNull();

    runtime.faults().turnOff("regexp_instr", "a test says so");

    assertThat(open(packed.clone())).isNull();
  }

  private static Request request(String pattern) {
    return new Request(
        new InstrSpec(pattern, 0),
        "f",
        "s",
        "",
        new Settings(Map.of(), Map.of()),
        Author.current(),
        1);
  }

  private LazySite open(Object[] packed) {
    return runtime.openPacked(
        packed,
        request -> {
          opened.add(request);
          return new Caller(new Frame(), true, null, () -> true);
        });
  }
}
