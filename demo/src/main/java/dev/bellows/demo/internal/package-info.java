/** The demo: one log-analysis job, run without and with the agent. */
@NullMarked
package dev.bellows.demo.internal;

import org.jspecify.annotations.NullMarked;
