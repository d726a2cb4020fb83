package dev.bellows.agent.internal.cluster;

import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.fault.Alarm;
import dev.bellows.agent.internal.runtime.fault.Exposure;
import dev.bellows.agent.internal.runtime.fault.KernelName;
import dev.bellows.agent.internal.spark.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkEnv;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpoint;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import org.jspecify.annotations.Nullable;
import scala.PartialFunction;
import scala.concurrent.Await;
import scala.concurrent.Future;
import scala.concurrent.duration.Duration;
import scala.reflect.ClassTag$;
import scala.runtime.AbstractPartialFunction;
import scala.runtime.BoxedUnit;

/**
 * The agent's end of Spark's own connection between a driver and an executor, which brings Spark's
 * authentication and encryption with it. Messages go by {@link Wire}.
 */
abstract class Endpoint implements RpcEndpoint {
  static final String NAME = "bellows";

  /** No query and no shutdown waits longer for an answer. */
  static final int PATIENCE_SECONDS = 5;

  final SparkEnv env;
  final AgentRuntime runtime;

  Endpoint(SparkEnv env, AgentRuntime runtime) {
    this.env = env;
    this.runtime = runtime;
  }

  /** Runs on one of Spark's message threads, so it must not wait. */
  abstract void answer(Object message, RpcCallContext call);

  /** See {@link Alarm#raise}. It returns once all stages at risk are cancelled. */
  abstract boolean raise(Exposure first);

  @Override
  public final RpcEnv rpcEnv() {
    return env.rpcEnv();
  }

  @Override
  public final PartialFunction<Object, BoxedUnit> receiveAndReply(RpcCallContext call) {
    return new AbstractPartialFunction<>() {
      @Override
      public boolean isDefinedAt(Object message) {
        return true;
      }

      @Override
      public BoxedUnit apply(Object message) {
        answer(Wire.unpack(message), call);
        return BoxedUnit.UNIT;
      }
    };
  }

  /** Retires in this JVM a kernel that was wrong in any. */
  final Exposure retireAsWrong(KernelName kernel) {
    return runtime.retirements().trustIn(kernel).retireAsWrong();
  }

  /** The others' answers, with null for each that has not come within the patience. */
  static List<@Nullable Object> ask(List<RpcEndpointRef> others, Object message) {
    List<Future<Object>> asked =
        others.stream()
            .map(
                other ->
                    other.ask(Wire.pack(message), ClassTag$.MODULE$.<Object>apply(Object.class)))
            .toList();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    List<@Nullable Object> answers = new ArrayList<>();
    for (Future<Object> answer : asked) {
      try {
        answers.add(
            Wire.unpack(
                Await.result(
                    answer, Duration.fromNanos(Math.max(0, deadline - System.nanoTime())))));
      } catch (Exception otherSideIsBusyOrGone) {
        if (otherSideIsBusyOrGone instanceof InterruptedException) {
          Thread.currentThread().interrupt();
        }
        answers.add(null);
      }
    }
    return answers;
  }
}
