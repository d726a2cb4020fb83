package dev.bellows.agent.internal.spark;

import java.util.concurrent.TimeUnit;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.rpc.RpcEndpoint;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import scala.PartialFunction;
import scala.concurrent.Await;
import scala.concurrent.Future;
import scala.concurrent.duration.Duration;
import scala.reflect.ClassTag$;
import scala.runtime.AbstractPartialFunction;
import scala.runtime.BoxedUnit;

/**
 * The agent's end of Spark's own connection between a driver and an executor, which brings Spark's
 * authentication and encryption with it. Messages hold JDK and Spark types only.
 */
public abstract class Endpoint implements RpcEndpoint {

  /** No query and no shutdown waits longer for an answer. */
  protected static final int PATIENCE_SECONDS = 5;

  private final RpcEnv rpc;

  protected Endpoint(RpcEnv rpc) {
    this.rpc = rpc;
  }

  /** Runs on one of Spark's message threads, so it must not wait. */
  protected abstract void answer(Object message, RpcCallContext call);

  @Override
  public final RpcEnv rpcEnv() {
    return rpc;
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
        answer(message, call);
        return BoxedUnit.UNIT;
      }
    };
  }

  protected static Future<Object> ask(RpcEndpointRef other, Object message) {
    return other.ask(message, ClassTag$.MODULE$.apply(Object.class));
  }

  protected static long deadline() {
    return System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
  }

  /** Whether the answer came by the {@link #deadline}. */
  protected static boolean arrives(Future<Object> answer, long deadline) {
    try {
      Await.result(answer, Duration.fromNanos(Math.max(0, deadline - System.nanoTime())));
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (Exception otherSideIsBusyOrGone) {
      return false;
    }
  }
}
