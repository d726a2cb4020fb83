package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import org.jspecify.annotations.Nullable;

/**
 * What a JSON or CSV reader does with each record.
 *
 * @param name what it is called, before its spec's pattern
 */
record RecordReading(String name, @Override Spec spec) implements Reading {
  /**
   * @param refusal null unless something beside its spec keeps it on Spark
   */
  static RecordReading of(String name, Spec spec, @Nullable Refusal refusal) {
    return new RecordReading(
        name, refusal == null ? spec : new RefusedSpec(spec.function(), spec.pattern(), refusal));
  }

  @Override
  public Binding binding() {
    return Bindings.of(spec.function());
  }

  @Override
  public String text(Redaction redaction) {
    String pattern = spec.pattern();
    return pattern.isEmpty()
        ? name
        : ExpressionText.withoutItsMiddle(name + " " + redaction.apply(pattern));
  }
}
