package dev.bellows.benchmarks.internal.timing;

import static java.util.Objects.requireNonNull;

import dev.bellows.benchmarks.internal.options.Options;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The sides that take turns on one workload, and what each of them runs. */
public record Lineup(String name, Map<Side, Work> works) {
  /** The same work on every Spark that the options ask for. */
  public static Lineup of(Work work, Options options) {
    Map<Side, Work> works = new EnumMap<>(Side.class);
    Side.sparksOf(options).forEach(side -> works.put(side, work));
    return new Lineup(work.name(), works);
  }

  /** Also the floor, and DuckDB if the options ask for it and the workload has a query for it. */
  public static Lineup of(Workload workload, Options options) {
    Lineup sparks = of(workload.work(), options).with(Side.FLOOR, workload.floor());
    return workload
        .duckDb()
        .filter(query -> options.duckDb())
        .map(query -> sparks.with(Side.DUCKDB, query))
        .orElse(sparks);
  }

  public Lineup with(Side side, Work work) {
    Map<Side, Work> more = new EnumMap<>(works);
    more.put(side, work);
    return new Lineup(name, more);
  }

  /** In the order in which they run. */
  public List<Side> sides() {
    return works.keySet().stream().sorted().toList();
  }

  Work workOf(Side side) {
    return requireNonNull(works.get(side));
  }
}
