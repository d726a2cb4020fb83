package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import scala.concurrent.Future;

/** Asks each executor what a wrong kernel has done there, and fails what took its rows. */
final class OnDriver extends AlarmEndpoint {
  private final Map<RpcAddress, RpcEndpointRef> executors = new ConcurrentHashMap<>();
  private final Map<KernelName, Boolean> uncheckedRowsByKernel = new HashMap<>();

  OnDriver(RpcEnv rpc, Function<KernelName, Report> condemn) {
    super(rpc, condemn);
  }

  @Override
  protected void answer(Object message, RpcCallContext call) {
    if (message instanceof RpcEndpointRef executor) {
      executors.put(call.senderAddress(), executor);
      call.reply(true);
    } else {
      inBackground(() -> call.reply(raise(Report.unpack(message))));
    }
  }

  @Override
  public void onDisconnected(RpcAddress executor) {
    executors.remove(executor);
  }

  /** Each task that fails comes here, and the first has the executors asked. */
  @Override
  synchronized boolean raise(Report report) {
    boolean unchecked = heed(report);
    if (!uncheckedRowsByKernel.containsKey(report.kernel())) {
      unchecked |= askAll(report);
    }
    return uncheckedRowsByKernel.merge(report.kernel(), unchecked, Boolean::logicalOr);
  }

  private boolean askAll(Report first) {
    boolean unchecked = heed(condemn.apply(first.kernel()));
    List<Future<Object>> answers =
        executors.values().stream().map(executor -> ask(executor, first.pack())).toList();
    long deadline = deadline();
    for (Future<Object> answer : answers) {
      // An executor that does not answer may have any rows.
      unchecked |= !arrives(answer, deadline) || heed(Report.unpack(answer.value().get().get()));
    }
    return unchecked;
  }

  /** Fails a JVM's work at risk, and returns whether it has unchecked rows. */
  private static boolean heed(Report report) {
    FailedQueries.fail(report);
    return report.hasUncheckedRows();
  }
}
