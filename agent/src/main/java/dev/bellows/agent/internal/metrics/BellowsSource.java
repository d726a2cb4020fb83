package dev.bellows.agent.internal.metrics;

import com.codahale.metrics.Gauge;
import com.codahale.metrics.MetricRegistry;
import dev.bellows.agent.internal.runtime.counts.Ledger;
import dev.bellows.jfr.internal.totals.Totals;
import java.util.function.ToLongFunction;
import org.apache.spark.metrics.MetricsSystem;
import org.apache.spark.metrics.source.Source;

/** The counts of this JVM, for whichever sinks its metrics system has. */
public final class BellowsSource implements Source {
  private final MetricRegistry registry = new MetricRegistry();
  private final Ledger ledger;

  private BellowsSource(Ledger ledger) {
    this.ledger = ledger;
    gauge("kernelRows", Totals::kernelRows);
    gauge("memoRows", Totals::memoRows);
    gauge("stockRows", Totals::stockRows);
    gauge("sampledRows", Totals::sampledRows);
    gauge("bytesSaved", totals -> totals.bytes().sum());
    gauge("nanosSaved", totals -> totals.nanos().sum());
    gauge("mismatches", Totals::mismatches);
  }

  public static void register(MetricsSystem system, Ledger ledger) {
    system.registerSource(new BellowsSource(ledger));
  }

  @Override
  public String sourceName() {
    return "bellows";
  }

  @Override
  public MetricRegistry metricRegistry() {
    return registry;
  }

  private void gauge(String name, ToLongFunction<Totals> figure) {
    Gauge<Long> gauge = () -> figure.applyAsLong(ledger.total());
    registry.register(name, gauge);
  }
}
