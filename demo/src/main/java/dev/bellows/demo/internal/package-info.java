/** The demo: a job on a log, a JSON file or a CSV file, run without and with the agent. */
@NullMarked
package dev.bellows.demo.internal;

import org.jspecify.annotations.NullMarked;
