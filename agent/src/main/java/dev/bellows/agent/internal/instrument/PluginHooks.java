package dev.bellows.agent.internal.instrument;

import java.util.Map;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;

/**
 * Tells the {@link Application} what the patches of {@link Patches#LIFECYCLE} would, had their
 * classes not been loaded before the plugin. With -javaagent it hears everything twice.
 */
final class PluginHooks implements DriverPlugin, ExecutorPlugin {
  private final Application application;
  private final SparkEnv env = SparkEnv.get();

  PluginHooks(Application application) {
    this.application = application;
  }

  @Override
  public Map<String, String> init(SparkContext context, PluginContext plugin) {
    application.started(env);
    return Map.of();
  }

  @Override
  public void registerMetrics(String applicationId, PluginContext plugin) {
    application.metricsStarted(env.metricsSystem());
  }

  @Override
  public void init(PluginContext plugin, Map<String, String> fromDriver) {
    application.started(env);
    application.metricsStarted(env.metricsSystem());
  }

  @Override
  public void shutdown() {
    application.beginsToStop(env.metricsSystem());
    application.stopped(env.metricsSystem());
  }
}
