package dev.bellows.kernels.internal.mapping;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.shape.Mapping;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Judges the calls that map characters, and plans their kernels. */
public final class MappingKernels {
  /** Java's own code takes quadratic time for a word of capital sigmas or dotted capitals. */
  private static final int SAFE_STOCK_LENGTH = 1 << 16;

  /** More than there are pages with a letter that has a case. */
  private static final int CASED_PAGES = 48;

  private static final int FIRST_PAGES = CharacterTable.TWO_BYTES_END >>> CharacterTable.PAGE_BITS;

  private MappingKernels() {}

  public static Verdict<Blueprint<CharacterMapper>> of(Mapping mapping, int collationId) {
    if (collationId != RegexOracle.UTF8_BINARY) {
      return Verdict.unsupported(Refusal.COLLATED);
    }
    return Verdict.compatible(new Blueprint<>(SAFE_STOCK_LENGTH, simd -> kernel(mapping, simd)));
  }

  private static Kernel<CharacterMapper> kernel(Mapping mapping, Simd simd) {
    AtomicReference<@Nullable Rules> rules = new AtomicReference<>();
    long pages =
        mapping.kind() == Mapping.Kind.TRANSLATE
            ? mapping
                .characters()
                .codePoints()
                .map(each -> each >>> CharacterTable.PAGE_BITS)
                .distinct()
                .count()
            : CASED_PAGES;
    return new Kernel<>(
        scratch -> new CharacterMapper(rules, simd, scratch),
        "character table",
        "none",
        "Runs of ASCII are copied whole, and a table from this Spark has the other characters.",
        (int) (CharacterTable.INDEX_BYTES + (FIRST_PAGES + pages) * CharacterTable.PAGE_BYTES));
  }
}
