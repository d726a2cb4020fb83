package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.spark.Endpoint;
import dev.bellows.text.internal.Figures;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import scala.concurrent.Future;

/**
 * Adds executors' {@link SentCounts} to the driver's tally, and asks for the latest when it is
 * read.
 */
final class DriverEndpoint extends Endpoint {
  static final String NAME = "bellows";

  private record Executor(String id, RpcEndpointRef endpoint) {}

  private final Tally tally;
  private final Map<RpcAddress, Executor> executors = new ConcurrentHashMap<>();

  DriverEndpoint(RpcEnv rpc, Tally tally) {
    super(rpc);
    this.tally = tally;
  }

  @Override
  protected void answer(Object message, RpcCallContext call) {
    SentCounts counts = SentCounts.unpack((Object[]) message);
    executors.put(call.senderAddress(), new Executor(counts.executorId(), counts.sender()));
    counts.figures().forEach(tally::add);
    call.reply(true);
  }

  @Override
  public void onDisconnected(RpcAddress executor) {
    executors.remove(executor);
  }

  /**
   * Brings the tally up to date.
   *
   * @param ids the executors that the application has now
   * @return how many of them have the agent
   */
  int gather(Collection<Object> ids, Warnings warnings) {
    Set<Object> alive = new HashSet<>(ids);
    List<Future<Object>> answers =
        executors.values().stream()
            .filter(executor -> alive.contains(executor.id()))
            .map(executor -> ask(executor.endpoint(), "counts"))
            .toList();
    long deadline = deadline();
    long silent = answers.stream().filter(answer -> !arrives(answer, deadline)).count();
    if (silent > 0) {
      warnings.warn(
          "Bellows' table lacks the latest counts of %s, which did not answer within %d seconds."
              .formatted(Figures.count(silent, "executor"), PATIENCE_SECONDS));
    }
    return answers.size();
  }
}
