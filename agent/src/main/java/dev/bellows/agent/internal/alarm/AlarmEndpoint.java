package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import dev.bellows.agent.internal.spark.Endpoint;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.spark.rpc.RpcEnv;

/** A JVM's part in raising the alarm. */
abstract class AlarmEndpoint extends Endpoint {
  static final String NAME = "bellows-alarm";

  /** Retires a kernel in this JVM. */
  final Function<KernelName, Report> condemn;

  AlarmEndpoint(RpcEnv rpc, Function<KernelName, Report> condemn) {
    super(rpc);
    this.condemn = condemn;
  }

  /** Returns whether any JVM has unchecked rows, once all stages at risk are cancelled. */
  abstract boolean raise(Report first);

  /** Spark's message threads must not wait, and Spark ends a JVM for what a thread lets through. */
  static void inBackground(Runnable work) {
    var unused =
        CompletableFuture.runAsync(
            work,
            task -> {
              Thread thread = new Thread(task, NAME);
              thread.setDaemon(true);
              thread.start();
            });
  }
}
