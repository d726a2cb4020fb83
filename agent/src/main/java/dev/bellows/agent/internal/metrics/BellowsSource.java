package dev.bellows.agent.internal.metrics;

import com.codahale.metrics.Gauge;
import com.codahale.metrics.MetricRegistry;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.runtime.counts.JvmCounts.Snapshot;
import java.util.function.ToLongFunction;
import org.apache.spark.metrics.MetricsSystem;
import org.apache.spark.metrics.source.Source;

/** The counts of this JVM, for whichever sinks its metrics system has. */
public final class BellowsSource implements Source {
  private final MetricRegistry registry = new MetricRegistry();
  private final JvmCounts counts;

  private BellowsSource(JvmCounts counts) {
    this.counts = counts;
    gauge("kernelRows", Snapshot::kernelRows);
    gauge("memoRows", Snapshot::memoRows);
    gauge("stockRows", Snapshot::stockRows);
    gauge("sampledRows", Snapshot::sampledRows);
    gauge("bytesSaved", Snapshot::bytesSaved);
    gauge("nanosSaved", Snapshot::nanosSaved);
    gauge("mismatches", Snapshot::mismatches);
  }

  public static void register(MetricsSystem system, JvmCounts counts) {
    system.registerSource(new BellowsSource(counts));
  }

  @Override
  public String sourceName() {
    return "bellows";
  }

  @Override
  public MetricRegistry metricRegistry() {
    return registry;
  }

  private void gauge(String name, ToLongFunction<Snapshot> figure) {
    Gauge<Long> gauge = () -> figure.applyAsLong(counts.snapshot());
    registry.register(name, gauge);
  }
}
