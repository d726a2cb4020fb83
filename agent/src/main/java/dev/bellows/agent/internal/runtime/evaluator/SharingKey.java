package dev.bellows.agent.internal.runtime.evaluator;

import static java.util.Comparator.comparingInt;

import dev.bellows.kernels.internal.regex.function.Slicer;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.GroupsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.PieceSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.SplitPartSpec;
import dev.bellows.kernels.internal.spec.UrlPartsSpec;
import dev.bellows.kernels.internal.spec.UrlSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sites of a task with equal keys can share their work on a row: {@code regexp_extract} and {@code
 * rlike} the match of one pattern, pieces one {@code split}, and {@code parse_url} one reading of
 * the URL.
 *
 * @param work what is done to the row, without the groups that are wanted of it
 * @param subject as text, which only keeps sites apart that would displace each other's rows
 */
public record SharingKey(KernelSpec<Slicer> work, String subject) {
  /** Fewer calls of {@code split_part} are quicker each by itself. */
  private static final int FEWEST_SHARING_PARTS = 5;

  /** Returns null for a spec that shares nothing. */
  public static @Nullable SharingKey of(KernelSpec<?> spec, String subject) {
    if (spec instanceof ExtractSpec extract && extract.group() >= 0) {
      return new SharingKey(
          new GroupsSpec(spec.pattern(), List.of(), extract.collation()), subject);
    } else if (spec instanceof RLikeSpec test) {
      return new SharingKey(new GroupsSpec(spec.pattern(), List.of(), test.collation()), subject);
    } else if (spec instanceof UrlSpec) {
      return new SharingKey(new UrlPartsSpec(List.of()), subject);
    } else if (spec instanceof SplitPartSpec part && !part.pattern().isEmpty()) {
      return new SharingKey(part.wholeSplit(), subject);
    }
    return spec instanceof PieceSpec piece ? new SharingKey(piece.split(), subject) : null;
  }

  /** What cuts all the pieces that these specs want, or null if there is nothing to share. */
  public @Nullable KernelSpec<Slicer> wholeFor(List<KernelSpec<?>> specs) {
    if (specs.size() < 2 || specs.stream().allMatch(RLikeSpec.class::isInstance)) {
      return null;
    } else if (work instanceof GroupsSpec match) {
      List<Integer> groups =
          specs.stream()
              .filter(ExtractSpec.class::isInstance)
              .map(spec -> ((ExtractSpec) spec).group())
              .distinct()
              .sorted()
              .toList();
      return new GroupsSpec(match.pattern(), groups, match.collation());
    } else if (work instanceof UrlPartsSpec) {
      return new UrlPartsSpec(specs.stream().map(UrlSpec.class::cast).toList());
    } else if (specs.stream().anyMatch(SplitPartSpec.class::isInstance)) {
      return specs.size() < FEWEST_SHARING_PARTS ? null : work;
    }
    return specs.stream()
        .map(spec -> ((PieceSpec) spec).shortestSplit())
        .max(comparingInt(split -> split.limit() > 0 ? split.limit() : Integer.MAX_VALUE))
        .orElseThrow();
  }
}
