package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.runtime.protocol.Frame;

/** What an {@link Evaluator} gives in the place of an object. */
public enum Reply {
  /** The answer is a primitive, and stands in the frame's slot {@link Frame#NUMBER}. */
  NUMBER,

  /** The row is left to Spark. */
  DECLINED,

  /** The row is left to Spark for want of a kernel, which says nothing against those there are. */
  NO_KERNEL
}
