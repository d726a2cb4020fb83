package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.runtime.counts.ExpressionCounts;
import dev.bellows.kernels.internal.Blueprint;

/**
 * What the sites of one expression share in a JVM, and so what outlives a task.
 *
 * @param safeStockLength the longest row that may be sampled, or {@link Blueprint#NEVER_SAFE}
 */
public record ExpressionState(
    Router router,
    FirstRows firstRows,
    MemoBackoff memoBackoff,
    ExpressionCounts counts,
    int safeStockLength) {}
