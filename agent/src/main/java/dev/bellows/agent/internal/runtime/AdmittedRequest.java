package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.runtime.site.ExpressionState;
import dev.bellows.agent.internal.settings.Options;
import java.util.List;

/**
 * A request that this JVM's settings and oracle admit, with what all of its sites have in common.
 *
 * @param functions those that it calls. A list may hold calls of two, and runs only if both may.
 */
record AdmittedRequest(
    Request request,
    Options options,
    List<String> functions,
    Candidate candidate,
    ExpressionState expression) {}
