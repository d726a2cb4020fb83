package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.runtime.site.KernelName;
import java.util.function.Function;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.rpc.RpcCallContext;
import org.apache.spark.util.RpcUtils;
import scala.reflect.ClassTag$;

/** Tells the driver of a wrong kernel, and hears from it of those that others have found. */
final class OnExecutor extends AlarmEndpoint {
  private final SparkConf conf;

  OnExecutor(SparkEnv env, Function<KernelName, Report> condemn) {
    super(env.rpcEnv(), condemn);
    conf = env.conf();
  }

  /** The driver can reach an executor only through a reference that it was sent. */
  @Override
  public void onStart() {
    inBackground(() -> askDriver(self()));
  }

  @Override
  protected void answer(Object message, RpcCallContext call) {
    call.reply(condemn.apply(Report.unpack(message).kernel()).pack());
  }

  @Override
  boolean raise(Report first) {
    return askDriver(first.pack());
  }

  private boolean askDriver(Object message) {
    return RpcUtils.makeDriverRef(NAME, conf, rpcEnv())
        .<Boolean>askSync(message, ClassTag$.MODULE$.apply(Boolean.class));
  }
}
