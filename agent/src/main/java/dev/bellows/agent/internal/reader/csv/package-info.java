/** The guards of a CSV line, and of inferring the types of CSV columns. */
@NullMarked
package dev.bellows.agent.internal.reader.csv;

import org.jspecify.annotations.NullMarked;
