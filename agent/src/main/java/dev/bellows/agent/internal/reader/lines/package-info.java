/** Finds the ends of lines in the text, CSV and JSON files that Spark reads. */
@NullMarked
package dev.bellows.agent.internal.reader.lines;

import org.jspecify.annotations.NullMarked;
