package dev.bellows.kernels.internal.spec;

import static java.util.Comparator.comparingInt;

import dev.bellows.kernels.internal.shape.Pick;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.url.UrlKernels;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What can be done once to a row for several calls, each of which then picks its piece. Calls on
 * one subject can share if their work is equal.
 */
public sealed interface SharedWork {
  /** What EXPLAIN calls it. */
  String noun();

  /** What cuts all the pieces that these calls want, or null if they are quicker each by itself. */
  @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls);

  /** The piece that one of those calls wants. Null for a test, which asks whether there is any. */
  @Nullable Pick pickFor(Spec call, List<Spec> calls);

  /** One match, for {@code regexp_extract} and {@code rlike}. */
  record Match(String pattern, int collation) implements SharedWork {
    @Override
    public String noun() {
      return "match";
    }

    @Override
    public @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls) {
      List<Integer> groups =
          calls.stream()
              .filter(ExtractSpec.class::isInstance)
              .map(call -> ((ExtractSpec) call).group())
              .distinct()
              .sorted()
              .toList();
      return calls.size() < 2 || groups.isEmpty()
          ? null
          : new GroupsSpec(pattern, groups, collation);
    }

    @Override
    public @Nullable Pick pickFor(Spec call, List<Spec> calls) {
      return call instanceof ExtractSpec extract
          ? new Pick(extract.group(), Pick.IfMissing.EMPTY)
          : null;
    }
  }

  /** One {@code split}, which stops after the last piece that is wanted. */
  record Split(SplitSpec whole) implements SharedWork {
    @Override
    public String noun() {
      return "split";
    }

    @Override
    public @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls) {
      return calls.size() < 2
          ? null
          : calls.stream()
              .map(call -> ((PieceSpec) call).shortestSplit())
              .max(comparingInt(split -> split.limit() > 0 ? split.limit() : Integer.MAX_VALUE))
              .orElseThrow();
    }

    @Override
    public Pick pickFor(Spec call, List<Spec> calls) {
      return ((PieceSpec) call).pick();
    }
  }

  /** One {@code split} for the calls of {@code split_part}, if there are enough to pay for it. */
  record Parts(String delimiter, int collation) implements SharedWork {
    private static final int FEWEST_CALLS = 5;

    @Override
    public String noun() {
      return "split";
    }

    @Override
    public @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls) {
      return calls.size() < FEWEST_CALLS
          ? null
          : new SplitSpec(Pattern.quote(delimiter), -1, collation);
    }

    @Override
    public Pick pickFor(Spec call, List<Spec> calls) {
      int part = ((SplitPartSpec) call).part();
      return new Pick(part > 0 ? part - 1 : part, Pick.IfMissing.EMPTY);
    }
  }

  /** One pass over a document, for {@code get_json_object}. */
  record Json() implements SharedWork {
    @Override
    public String noun() {
      return "pass";
    }

    @Override
    public @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls) {
      return calls.size() < 2
          ? null
          : new JsonPathsSpec(calls.stream().map(Spec::pattern).toList());
    }

    @Override
    public Pick pickFor(Spec call, List<Spec> calls) {
      return new Pick(calls.indexOf(call), Pick.IfMissing.NULL);
    }
  }

  /** One reading of a URL, for {@code parse_url}. */
  record Url() implements SharedWork {
    @Override
    public String noun() {
      return "pass";
    }

    @Override
    public @Nullable KernelSpec<Slicer> cutFor(List<Spec> calls) {
      return calls.size() < 2
          ? null
          : new UrlPartsSpec(calls.stream().map(UrlSpec.class::cast).toList());
    }

    @Override
    public Pick pickFor(Spec call, List<Spec> calls) {
      return UrlKernels.pick(calls.indexOf(call), ((UrlSpec) call).failsOnMalformed());
    }
  }
}
