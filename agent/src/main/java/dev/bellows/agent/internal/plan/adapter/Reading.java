package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.kernels.internal.spec.Spec;

/** Something that one of Spark's readers does with each record or field, and its spec. */
public interface Reading {
  Spec spec();

  Binding binding();

  /** As events, EXPLAIN and {@code bellows()} show it. Each text has a route of its own. */
  String text(Redaction redaction);
}
