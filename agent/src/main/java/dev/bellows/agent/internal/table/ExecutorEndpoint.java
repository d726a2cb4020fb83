package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.spark.Endpoint;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkEnv;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.util.RpcUtils;
import org.apache.spark.util.ThreadUtils;
import org.jspecify.annotations.Nullable;

/**
 * Sends an executor's {@link SentCounts} to the driver: at its start, when the driver asks, as it
 * stops, and now and then in case it is killed. A thread of its own does that, and no task takes
 * part.
 */
final class ExecutorEndpoint extends Endpoint {
  private static final int PERIOD_SECONDS = 10;

  private final SparkEnv env;
  private final Tally tally;
  private final Runnable count;
  private final ScheduledExecutorService thread =
      ThreadUtils.newDaemonSingleThreadScheduledExecutor("bellows-counts");

  private @Nullable RpcEndpointRef driver;

  /**
   * @param count brings the tally up to date
   */
  ExecutorEndpoint(SparkEnv env, Tally tally, Runnable count) {
    super(env.rpcEnv());
    this.env = env;
    this.tally = tally;
    this.count = count;
  }

  @Override
  public void onStart() {
    var unused = thread.scheduleWithFixedDelay(this::send, 0, PERIOD_SECONDS, TimeUnit.SECONDS);
  }

  @Override
  public void onStop() {
    thread.shutdownNow();
  }

  @Override
  protected void answer(Object message, RpcCallContext call) {
    thread.execute(
        () -> {
          sendLatest();
          call.reply(true);
        });
  }

  /** Waits a moment for the last counts to arrive. */
  void flush() {
    try {
      thread.submit(this::sendLatest).get(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException | RejectedExecutionException driverIsGone) {
      // Then nobody reads the table.
    }
  }

  private void sendLatest() {
    count.run();
    send();
  }

  /** Counts are sent once, even if no answer comes: the driver may only be slow. */
  private void send() {
    try {
      RpcEndpointRef known = driver;
      RpcEndpointRef to =
          known != null ? known : RpcUtils.makeDriverRef(DriverEndpoint.NAME, env.conf(), rpcEnv());
      driver = to;
      Map<LineKey, Totals> figures = tally.take();
      if (known == null || !figures.isEmpty()) {
        arrives(ask(to, new SentCounts(env.executorId(), self(), figures).pack()), deadline());
      }
    } catch (Exception | OutOfMemoryError passing) {
      // Whatever left this method would end its schedule.
    }
  }
}
