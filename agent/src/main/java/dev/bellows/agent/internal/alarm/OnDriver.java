package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import scala.Option;
import scala.concurrent.Future;

/**
 * Asks each executor what a wrong kernel has done there, and cancels the stages that took its rows.
 *
 * <p>An exception would not do: Spark tries a failed task again, and a reader may swallow what is
 * thrown. The scheduler takes events in order, so once a stage is cancelled, no task that ends
 * later can make its job succeed.
 */
final class OnDriver extends AlarmEndpoint {
  private final Map<RpcAddress, RpcEndpointRef> executors = new ConcurrentHashMap<>();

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

  @Override
  boolean raise(Report first) {
    boolean unchecked = heed(first);
    unchecked |= heed(condemn.apply(first.kernel()));
    List<Future<Object>> answers =
        executors.values().stream().map(executor -> ask(executor, first.pack())).toList();
    long deadline = deadline();
    for (Future<Object> answer : answers) {
      // An executor that does not answer may have any rows.
      unchecked |= !arrives(answer, deadline) || heed(Report.unpack(answer.value().get().get()));
    }
    return unchecked;
  }

  /** Cancels a JVM's stages at risk, and returns whether it has unchecked rows. */
  private static boolean heed(Report report) {
    Option<SparkContext> context = SparkContext$.MODULE$.getActive();
    if (context.isDefined()) {
      report.stages().forEach(stage -> context.get().cancelStage(stage, report.kernel().failure()));
    }
    return report.hasUncheckedRows();
  }
}
