/** Guards the formatters with which Spark's CSV and JSON readers parse timestamps and dates. */
@NullMarked
package dev.bellows.agent.internal.reader;

import org.jspecify.annotations.NullMarked;
