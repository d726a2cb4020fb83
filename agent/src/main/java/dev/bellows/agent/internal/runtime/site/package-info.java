/** Decides, row by row, whether the memo, the kernel or Spark's code answers. */
@NullMarked
package dev.bellows.agent.internal.runtime.site;

import org.jspecify.annotations.NullMarked;
