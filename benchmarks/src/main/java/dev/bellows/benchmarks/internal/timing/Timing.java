package dev.bellows.benchmarks.internal.timing;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * All runs of one piece of work on one side. Each figure is the best of the runs, or NaN if one of
 * them failed or there are none.
 */
public record Timing(List<Run> runs) {
  /** The tasks' time. Spark counts whole milliseconds, so a shorter time counts as one. */
  public double warmMillis() {
    return least(answered(), run -> Math.max(1, run.taskMillis()));
  }

  /** The wall time of a JVM's first run, with planning, compiling and a cold JIT. */
  public double firstNanos() {
    return least(answered().filter(Run.Answered::first), Run.Answered::wallNanos);
  }

  /** The wall time, with planning. */
  public double wallNanos() {
    return least(answered(), Run.Answered::wallNanos);
  }

  public double bytes() {
    return least(answered(), Run.Answered::bytes);
  }

  Set<String> answers() {
    return answered().map(Run.Answered::answer).collect(toSet());
  }

  Optional<String> error() {
    return only(Run.Failed.class).map(Run.Failed::error).findFirst();
  }

  private double least(Stream<Run.Answered> some, ToDoubleFunction<Run.Answered> figure) {
    return error().isPresent() ? Double.NaN : some.mapToDouble(figure).min().orElse(Double.NaN);
  }

  private Stream<Run.Answered> answered() {
    return only(Run.Answered.class);
  }

  private <T extends Run> Stream<T> only(Class<T> kind) {
    return runs.stream().filter(kind::isInstance).map(kind::cast);
  }
}
