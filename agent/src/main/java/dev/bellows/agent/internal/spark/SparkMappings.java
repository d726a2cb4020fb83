package dev.bellows.agent.internal.spark;

import dev.bellows.kernels.internal.shape.Mapping;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.InitCap;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.StringTranslate;
import org.apache.spark.sql.catalyst.expressions.Upper;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Spark's own code for a {@link Mapping}, from which its kernel learns. The expressions have only
 * constants below them, so they get no guard.
 */
public final class SparkMappings implements UnaryOperator<String> {
  private static final String ICU = "spark.sql.icu.caseMappings.enabled";
  private static final Expression CONSTANT =
      new Literal(UTF8String.EMPTY_UTF8, DataTypes.StringType);

  private final Mapping mapping;

  /** Made at the first call, since most sites find their kernel's table filled. */
  private @Nullable Function<UTF8String, Object> function;

  /** For one thread at a time. */
  public SparkMappings(Mapping mapping) {
    this.mapping = mapping;
  }

  /** Whether this thread's session takes letter case from ICU. Spark 3 never does. */
  public static boolean sessionUsesIcu() {
    SQLConf conf = SQLConf.get();
    return conf.isModifiable(ICU) && Boolean.parseBoolean(conf.getConfString(ICU).trim());
  }

  @Override
  public String apply(String text) {
    if (function == null) {
      Function<UTF8String, Object> made = newFunction();
      // An expression reads the setting at its first row, and keeps it.
      var unused =
          Session.withSettings(
              Map.of(ICU, String.valueOf(mapping.icu())), () -> made.apply(UTF8String.EMPTY_UTF8));
      function = made;
    }
    return function.apply(UTF8String.fromString(text)).toString();
  }

  private Function<UTF8String, Object> newFunction() {
    return switch (mapping.kind()) {
      case LOWER -> new Lower(CONSTANT)::nullSafeEval;
      case UPPER -> new Upper(CONSTANT)::nullSafeEval;
      case INITCAP -> new InitCap(CONSTANT)::nullSafeEval;
      case TRANSLATE -> {
        StringTranslate translate = new StringTranslate(CONSTANT, CONSTANT, CONSTANT);
        UTF8String characters = UTF8String.fromString(mapping.characters());
        UTF8String replacements = UTF8String.fromString(mapping.replacements());
        yield text -> translate.nullSafeEval(text, characters, replacements);
      }
    };
  }
}
