package dev.bellows.benchmarks.internal.timing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bellows.benchmarks.internal.options.UsageException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A query or a job: a line of a table. */
public interface Workload {
  String group();

  Work work();

  /** Reads the same input and does none of the work. It has the name of {@link #work}. */
  Work floor();

  /** The same work in DuckDB's SQL, under the same name. */
  default Optional<Work> duckDb() {
    return Optional.empty();
  }

  /**
   * The workloads that have one of the names or are in a group that has; all if there is no name.
   *
   * @throws UsageException with a list of the names, if one is unknown
   */
  static <W extends Workload> List<W> choose(List<W> all, List<String> names) {
    for (String name : names) {
      if (all.stream().noneMatch(workload -> isNamed(workload, name))) {
        throw new UsageException(
            "no group or workload is called " + name + ". There are:\n" + listing(all));
      }
    }
    return all.stream()
        .filter(each -> names.isEmpty() || names.stream().anyMatch(name -> isNamed(each, name)))
        .toList();
  }

  /** The groups in the order in which they first appear. */
  static <W extends Workload> Map<String, List<W>> byGroup(List<W> workloads) {
    return workloads.stream()
        .collect(groupingBy(Workload::group, LinkedHashMap::new, Collectors.toList()));
  }

  private static boolean isNamed(Workload workload, String name) {
    return workload.group().equals(name) || workload.work().name().equals(name);
  }

  private static String listing(List<? extends Workload> all) {
    return byGroup(all).entrySet().stream()
        .map(group -> "  " + group.getKey() + ": " + names(group.getValue()))
        .collect(joining("\n"));
  }

  private static String names(List<? extends Workload> workloads) {
    return workloads.stream().map(workload -> workload.work().name()).collect(joining(", "));
  }
}
