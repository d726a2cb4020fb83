package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.spec.MappingSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.StringTranslate;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code translate(subject, characters, replacements)}. */
@Adapts(function = "translate", classes = "StringTranslate")
final class TranslateAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    List<Expression> constants = Scala.children(call).subList(1, 3);
    return Literals.read(
        MappingSpec.TRANSLATE,
        constants,
        texts ->
            constants.stream().allMatch(Literals::isValidText)
                ? new MappingSpec(
                    new Mapping(Mapping.Kind.TRANSLATE, texts.get(0), texts.get(1), false),
                    Literals.collationId(call))
                : null);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        new StringTranslate(
            subject,
            Literals.of("ii\u00df\ud83d\ude00-.'"),
            Literals.of("\u00edx\ud83d\ude80s\0")));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.WORDS;
  }
}
