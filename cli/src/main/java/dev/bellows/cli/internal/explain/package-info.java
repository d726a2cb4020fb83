/** The explain command: verdicts on patterns and formats, without Spark. */
@NullMarked
package dev.bellows.cli.internal.explain;

import org.jspecify.annotations.NullMarked;
