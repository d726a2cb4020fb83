package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.SparkMappings;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.spec.MappingSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.InitCap;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.Upper;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code lower(subject)}, {@code upper(subject)} and {@code initcap(subject)}. */
@Adapts(function = "lower", classes = "Lower")
@Adapts(function = "upper", classes = "Upper")
@Adapts(function = "initcap", classes = "InitCap")
final class LetterCaseAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    boolean icu = SparkMappings.sessionUsesIcu();
    if (hasReadTheSetting(call) && PrivateMembers.isOn(call, "useICU") != icu) {
      // It keeps an earlier value, which its copy behind a guard would not.
      return null;
    }
    Mapping.Kind kind =
        call instanceof Upper
            ? Mapping.Kind.UPPER
            : call instanceof InitCap ? Mapping.Kind.INITCAP : Mapping.Kind.LOWER;
    return new MappingSpec(new Mapping(kind, "", "", icu), Literals.collationId(call));
  }

  /** Scala marks there which lazy values are set, and Spark sets all of these at once. */
  private static boolean hasReadTheSetting(Expression call) {
    return PrivateMembers.find(call, "bitmap$0") instanceof Byte marks && marks != 0;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        switch (binding.function()) {
          case "upper" -> new Upper(subject);
          case "initcap" -> new InitCap(subject);
          default -> new Lower(subject);
        });
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.WORDS;
  }
}
