/** Times a coalesce over three formats on a whole Spark, without and with the agent. */
@NullMarked
package dev.bellows.benchmarks.internal.coalesce;

import org.jspecify.annotations.NullMarked;
