package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.site.ExpressionState;
import dev.bellows.agent.internal.settings.Options;

/**
 * What is known of a site before it has a kernel.
 *
 * @param counts those that the site writes
 */
record SiteOrder(
    Request request, Options options, Caller caller, ExpressionState expression, Counts counts) {}
