package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.mapping.CharacterMapper;
import dev.bellows.kernels.internal.mapping.MappingKernels;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.shape.Mapping.Kind;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code lower}, {@code upper}, {@code initcap} or {@code translate}. */
public record MappingSpec(Mapping mapping, int collation) implements KernelSpec<CharacterMapper> {
  public static final SqlFunction LOWER =
      explained(SqlFunction.named("lower", "lower(line)", "lcase"), Kind.LOWER);
  public static final SqlFunction UPPER =
      explained(SqlFunction.named("upper", "upper(line)", "ucase"), Kind.UPPER);
  public static final SqlFunction INITCAP =
      explained(SqlFunction.named("initcap", "initcap(line)"), Kind.INITCAP);
  public static final SqlFunction TRANSLATE =
      explained(SqlFunction.named("translate", "translate(line, '@.', '_')"), Kind.TRANSLATE);

  private static SqlFunction explained(SqlFunction function, Kind kind) {
    return function.explained(
        Syntax.CHARACTERS,
        asked ->
            new MappingSpec(
                kind == Kind.TRANSLATE
                    ? new Mapping(kind, asked.text(), asked.replacement(), false)
                    : new Mapping(kind, "", "", false),
                UTF8_BINARY));
  }

  @Override
  public SqlFunction function() {
    return switch (mapping.kind()) {
      case LOWER -> LOWER;
      case UPPER -> UPPER;
      case INITCAP -> INITCAP;
      case TRANSLATE -> TRANSLATE;
    };
  }

  @Override
  public String pattern() {
    return mapping.characters();
  }

  @Override
  public Shape shape() {
    return new Shape.Mapped(mapping);
  }

  @Override
  public Verdict<Blueprint<CharacterMapper>> judge() {
    return MappingKernels.of(mapping, collation);
  }

  @Override
  public boolean savesLittleOnShortRows() {
    return mapping.kind() == Kind.LOWER || mapping.kind() == Kind.UPPER;
  }

  @Override
  public int weight() {
    return KernelSpec.super.weight() + 2 * mapping.replacements().length();
  }
}
